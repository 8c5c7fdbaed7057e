//! A Battle before its first shot: each person places a fleet, and the computer has already hidden its own.

use super::{Plan, battle::BattleGame, journal::Journal, next_seed};
use crate::{
    rules::{
        battle::{Battle, Seat},
        berth::End,
        dice::{Purpose, Seed},
        fleet::{Dock, Fleet},
        options::BattleRules,
        packing::{self, NoFit},
        ship_names::ShipIndex,
    },
    store::{
        Store,
        position::{BattleState, Opponent},
    },
    strategy::memory::Memory,
};
use std::fmt::Display;

#[derive(Clone, Debug)]
pub struct Placing {
    journal: Journal,
    rules: BattleRules,
    opponent: Opponent,
    remembered: Vec<Fleet>,
    fleets: [Option<Fleet>; 2],
    bows: [Vec<End>; 2],
    seat: Seat,
    /// How often this seat has asked for random berths, so that each time gives others.
    draws: usize,
    pub dock: Dock,
}

impl Placing {
    pub(super) fn new(journal: Journal, rules: BattleRules, opponent: Opponent, store: &Store) -> Result<Self, NoFit> {
        packing::check_fit(&rules.waters)?;
        let learns = opponent == Opponent::ADMIRAL && !journal.header.seed_chosen && store.load_settings().learn_habits;
        let memory = if learns { store.recall(&rules.waters) } else { Memory::default() };
        let dice = &mut journal.header.seed.dice(Purpose::SecondFleet, 0);
        let hidden = match opponent {
            Opponent::Human => None,
            Opponent::Computer(level) => Some(level.hide_fleet(&rules.waters, &memory, dice)?),
        };
        let (dock, remembered) = (Dock::new(&rules.waters), memory.fleets().to_vec());
        let (fleets, bows) = ([None, hidden], [dock.bows().to_vec(), dock.bows().to_vec()]);
        Ok(Self { journal, rules, opponent, remembered, fleets, bows, seat: Seat::First, draws: 0, dock })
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

    pub fn again(&self) -> (Plan, Option<Seed>) {
        (Plan::Battle(self.rules.clone(), self.opponent), next_seed(&self.journal.header))
    }

    /// Places the ships that are still waiting, around the others.
    pub fn place_rest_at_random(&mut self) -> Result<(), NoFit> {
        let purpose = if self.seat == Seat::First { Purpose::FirstFleet } else { Purpose::SecondFleet };
        self.dock.fill(&mut self.journal.header.seed.dice(purpose, self.draws))?;
        self.draws += 1;
        Ok(())
    }

    /// A refusal to place this ship, with an entry that would be taken.
    pub fn with_advice(&self, ship: ShipIndex, refusal: impl Display) -> String {
        match self.example(ship) {
            Some(example) => format!("{refusal}. Try {example}"),
            None => format!("{refusal}. There is no room left for this ship, so lift another"),
        }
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
        let [Some(first), Some(second)] = self.fleets.clone() else {
            (self.seat, self.draws) = (Seat::Second, 0);
            self.clear();
            return None;
        };
        let battle = Battle::new(self.rules.clone(), [first, second]);
        let state = BattleState {
            battle,
            opponent: self.opponent,
            remembered: self.remembered.clone(),
            bows: self.bows.clone(),
        };
        Some(BattleGame::new(self.journal.clone(), state))
    }
}
