//! A Battle before its first shot: the computer hides its fleet, and each person places theirs.

use super::{Again, First, Plan, battle::BattleGame, friend::Line, journal::Journal};
use crate::{
    net::seal::Secrets,
    position::{BattleState, Opponent},
    rules::{
        battle::{Battle, Seat},
        berth::End,
        dice::Purpose,
        fleet::{Dock, Fleet},
        options::BattleRules,
        packing::{self, NoFit},
        ship_names::ShipIndex,
    },
    strategy::memory::Memory,
};
use rand::RngExt;

#[derive(Clone, Debug)]
pub struct Placing {
    journal: Journal,
    rules: BattleRules,
    opponent: Opponent,
    first: First,
    memory: Memory,
    fleets: [Option<Fleet>; 2],
    bows: [Vec<End>; 2],
    seat: Seat,
    /// How often this seat has asked for random berths, so that each time gives others.
    draws: usize,
    pub dock: Dock,
}

impl Placing {
    pub(super) fn new(journal: Journal, rules: BattleRules, opponent: Opponent, first: First) -> Result<Self, NoFit> {
        packing::check_fit(&rules.waters)?;
        let store = journal.store();
        let learns = opponent == Opponent::ADMIRAL && !journal.header.seed_chosen && store.load_settings().learn_habits;
        let memory = if learns { store.recall(&rules.waters) } else { Memory::default() };
        let dock = Dock::new(&rules.waters);
        let bows = [dock.bows().to_vec(), dock.bows().to_vec()];
        Ok(Self {
            journal,
            rules,
            opponent,
            first,
            memory,
            fleets: [None, None],
            bows,
            seat: Seat::First,
            draws: 0,
            dock,
        })
    }

    /// For the game that is on the line, once its terms are known. It ends with [`Self::seal`].
    pub fn for_friend(line: &Line) -> Option<Self> {
        let state = line.view().state.clone()?;
        Self::new(line.journal(), state.battle.rules().clone(), state.opponent, First::Random).ok()
    }

    /// Hands the fleet to the line, if it is whole.
    pub fn seal(&self, line: &Line) {
        self.dock.launch().into_iter().for_each(|fleet| line.place(Secrets::fresh(&fleet, self.dock.bows())));
    }

    /// At random, by the game's seed. The Admiral may take a moment over it.
    pub fn hide_computers_fleet(&mut self) -> Result<(), NoFit> {
        if let Opponent::Computer(level) = self.opponent {
            let dice = &mut self.journal.header.seed.dice(Purpose::SecondFleet, 0);
            self.fleets[Seat::Second as usize] = Some(level.hide_fleet(&self.rules.waters, &self.memory, dice)?);
        }
        Ok(())
    }

    pub fn rules(&self) -> &BattleRules {
        &self.rules
    }

    pub fn opponent(&self) -> Opponent {
        self.opponent
    }

    /// Whose fleet is in the dock.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub fn again(&self) -> Again {
        (Plan::Battle(self.rules.clone(), self.opponent, self.first), self.journal.next_seed())
    }

    /// Places the ships that are still waiting, around the others.
    pub fn place_rest_at_random(&mut self) -> Result<(), NoFit> {
        let purpose = if self.seat == Seat::First { Purpose::FirstFleet } else { Purpose::SecondFleet };
        self.dock.fill(&mut self.journal.header.seed.dice(purpose, self.draws))?;
        self.draws += 1;
        Ok(())
    }

    /// What could be typed to place this ship now.
    pub fn example(&self, ship: ShipIndex) -> Option<String> {
        self.dock.free_berth(ship).map(|berth| match berth.length() {
            1 => berth.first().to_string(),
            _ => format!("{} {}", berth.first(), berth.last()),
        })
    }

    pub fn clear(&mut self) {
        self.dock = Dock::new(&self.rules.waters);
    }

    /// Takes the fleet from the dock if it is whole. Returns the game once both seats have a fleet.
    pub fn confirm(&mut self) -> Option<BattleGame> {
        self.fleets[self.seat as usize] = Some(self.dock.launch()?);
        self.bows[self.seat as usize] = self.dock.bows().to_vec();
        if self.fleets.contains(&None) {
            (self.seat, self.draws) = (Seat::Second, 0);
            self.clear();
            return None;
        }
        let is_opponent_first = match self.first {
            First::Random => self.journal.header.seed.dice(Purpose::Toss, 0).random(),
            first => first == First::Opponent,
        };
        let state = BattleState {
            battle: Battle::opened_by(self.rules.clone(), Seat::BOTH[usize::from(is_opponent_first)]),
            resigned: [false; 2],
            network: None,
            opponent: self.opponent,
            fleets: self.fleets.clone(),
            remembered: self.memory.fleets().to_vec(),
            bows: self.bows.clone(),
        };
        Some(BattleGame::new(self.journal.clone(), state))
    }
}
