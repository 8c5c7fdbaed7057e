//! A Battle before its first shot: the computer hides its fleet, and each person places theirs.

use super::{Again, BattlePlan, battle::BattleGame, friend::Line, journal::Journal};
use crate::{
    net::seal::Secrets,
    position::{BattleState, First, Opponent, Position, Secrecy, Side},
    rules::{
        battle::{Battle, Seat},
        berth::End,
        dice::{Purpose, Seed},
        fleet::{Dock, Fleet},
        options::{BattleRules, Waters},
        packing::{self, NoFit},
        ship_names::ShipIndex,
    },
    strategy::{Level, memory::Memory},
};
use rand::RngExt;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug)]
pub struct Placing {
    journal: Journal,
    plan: BattlePlan,
    memory: Memory,
    fleets: [Option<Fleet>; 2],
    bows: [Vec<End>; 2],
    seat: Seat,
    /// How often this seat has asked for random berths, so that each time gives others.
    draws: usize,
    pub dock: Dock,
}

/// Makes sure that the fleet fits, and hides the computer's, if there is a computer.
#[derive(Serialize, Deserialize)]
pub struct Hiding {
    level: Option<Level>,
    waters: Waters,
    memory: Memory,
    seed: Seed,
}

/// Places the ships that are still waiting in a dock, around the others.
#[derive(Serialize, Deserialize)]
pub struct Scattering {
    dock: Dock,
    seat: Seat,
    seed: Seed,
    draws: usize,
}

impl Hiding {
    pub fn hide(&self) -> Result<Option<Fleet>, NoFit> {
        packing::check_fit(&self.waters)?;
        let dice = &mut self.seed.dice(Purpose::SecondFleet, 0);
        self.level.map(|level| level.hide_fleet(&self.waters, &self.memory, dice)).transpose()
    }
}

impl Scattering {
    pub fn scatter(mut self) -> Result<Dock, NoFit> {
        let purpose = if self.seat == Seat::First { Purpose::FirstFleet } else { Purpose::SecondFleet };
        self.dock.fill(&mut self.seed.dice(purpose, self.draws)).map(|()| self.dock)
    }
}

impl Placing {
    pub(super) fn new(journal: Journal, plan: BattlePlan) -> Result<Self, NoFit> {
        let BattlePlan { ref rules, opponent, .. } = plan;
        packing::check_room(&rules.waters)?;
        let store = journal.store();
        let learns = opponent == Opponent::ADMIRAL && !journal.header.seed_chosen && store.load_settings().learn_habits;
        let memory = if learns { store.recall(&rules.waters) } else { Memory::default() };
        let dock = Dock::new(&rules.waters);
        let bows = [dock.bows().to_vec(), dock.bows().to_vec()];
        Ok(Self { journal, plan, memory, fleets: [None, None], bows, seat: Seat::First, draws: 0, dock })
    }

    /// For the game that is on the line, once its terms are known. It ends with [`Self::seal`].
    pub fn for_friend(line: &Line) -> Option<Self> {
        let state = line.view().state.clone()?;
        Self::new(line.journal(), BattlePlan::like(&state)).ok()
    }

    /// Hands the fleet to the line, if it is whole.
    pub fn seal(&self, line: &Line) {
        self.dock.launch().into_iter().for_each(|fleet| line.place(Secrets::fresh(&fleet, self.dock.bows())));
    }

    pub fn hiding(&self) -> Hiding {
        let level = if let Opponent::Computer(level) = self.plan.opponent { Some(level) } else { None };
        Hiding {
            level,
            waters: self.plan.rules.waters.clone(),
            memory: self.memory.clone(),
            seed: self.journal.header.seed,
        }
    }

    pub fn take_hidden(&mut self, fleet: Option<Fleet>) {
        self.fleets[Seat::Second as usize] = fleet;
    }

    pub fn hide_computers_fleet(&mut self) -> Result<(), NoFit> {
        self.hiding().hide().map(|fleet| self.take_hidden(fleet))
    }

    pub fn rules(&self) -> &BattleRules {
        &self.plan.rules
    }

    pub fn opponent(&self) -> Opponent {
        self.plan.opponent
    }

    pub fn side(&self, seat: Seat) -> Side {
        self.plan.opponent.side(seat, &self.plan.pair)
    }

    pub fn secrecy(&self) -> Secrecy {
        self.plan.pair.secrecy
    }

    /// Whose fleet is in the dock.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub fn again(&self) -> Again {
        (self.plan.clone().into(), self.journal.next_seed())
    }

    pub fn scattering(&self, dock: Dock) -> Scattering {
        Scattering { dock, seat: self.seat, seed: self.journal.header.seed, draws: self.draws }
    }

    pub fn take_scattered(&mut self, dock: Dock) {
        (self.dock, self.draws) = (dock, self.draws + 1);
    }

    pub fn place_rest_at_random(&mut self) -> Result<(), NoFit> {
        self.scattering(self.dock.clone()).scatter().map(|dock| self.take_scattered(dock))
    }

    /// What could be typed to place this ship now.
    pub fn example(&self, ship: ShipIndex) -> Option<String> {
        self.dock.free_berth(ship).map(|berth| match berth.length() {
            1 => berth.first().to_string(),
            _ => format!("{} {}", berth.first(), berth.last()),
        })
    }

    pub fn clear(&mut self) {
        self.dock = Dock::new(&self.plan.rules.waters);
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
        let is_opponent_first = match self.plan.first {
            First::Random => self.journal.header.seed.dice(Purpose::Toss, 0).random(),
            first => first == First::Opponent,
        };
        let state = BattleState {
            battle: Battle::opened_by(self.plan.rules.clone(), Seat::BOTH[usize::from(is_opponent_first)]),
            resigned: [false; 2],
            network: None,
            pair: self.plan.pair,
            opponent: self.plan.opponent,
            fleets: self.fleets.clone(),
            remembered: self.memory.fleets().to_vec(),
            bows: self.bows.clone(),
        };
        let mut journal = self.journal.clone();
        journal.save(&Position::Battle(state.clone().into()));
        Some(BattleGame::new(journal, state))
    }
}
