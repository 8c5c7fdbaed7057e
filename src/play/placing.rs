//! A Battle before its first shot: the computer hides its fleet, and each person places theirs.

use super::battle::BattleGame;
use super::friend::Line;
use super::journal::Journal;
use super::{Again, BattlePlan};
use crate::net::seal::Secrets;
use crate::position::{BattleState, First, Opponent, Position, Secrecy, Side};
use crate::rules::battle::{Battle, Seat};
use crate::rules::berth::End;
use crate::rules::dice::{Purpose, Seed};
use crate::rules::fleet::{Dock, Fleet};
use crate::rules::grid::Square;
use crate::rules::notation::Placement;
use crate::rules::options::{BattleRules, Waters};
use crate::rules::packing::{self, NoFit};
use crate::rules::ship_names::ShipIndex;
use crate::strategy::Level;
use crate::strategy::memory::Memory;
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
    /// The dock as it was at each [`Self::keep`], oldest first. It is never empty.
    history: Vec<Dock>,
    /// With a friend, it is the line that saves the game.
    line: Option<Line>,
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
        let learns =
            opponent == Opponent::ADMIRAL && !journal.header.has_chosen_seed() && store.load_settings().learn_habits;
        let memory = if learns { store.recall(&rules.waters) } else { Memory::default() };
        let dock = Dock::new(&rules.waters);
        let bows = [dock.bows().to_vec(), dock.bows().to_vec()];
        let dock = placed_as_stored(dock, &journal.header.placed);
        let history = vec![dock.clone()];
        let (fleets, seat) = ([None, None], Seat::First);
        Ok(Self { journal, plan, memory, fleets, bows, seat, draws: 0, dock, history, line: None })
    }

    /// For a stored game at this machine that has not begun.
    pub(super) fn resume(journal: Journal, state: &BattleState) -> Result<Self, NoFit> {
        let mut placing = Self::new(journal, BattlePlan::like(state))?;
        if let (Opponent::Human, Some(fleet)) = (state.opponent, state.fleet(Seat::First)) {
            placing.fleets[0] = Some(fleet.clone());
            placing.bows[0] = state.bows[0].clone();
            placing.seat = Seat::Second;
        }
        Ok(placing)
    }

    /// For the game that is on the line, once its terms are known. It ends with [`Self::seal`].
    pub fn for_friend(line: &Line) -> Option<Self> {
        let state = line.view().state.clone()?;
        let placing = Self::new(line.journal(), BattlePlan::like(&state)).ok()?;
        Some(Self { line: Some(line.clone()), ..placing })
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

    /// Starts afresh, and forgets what has been placed.
    pub fn again(&mut self) -> Again {
        self.journal.discard();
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

    /// Whether the dock has changed since it was last kept.
    pub fn has_changed(&self) -> bool {
        self.history.last() != Some(&self.dock)
    }

    /// Saves the dock if it has changed, as one step for [`Self::undo`].
    pub fn keep(&mut self) {
        if self.has_changed() {
            self.history.push(self.dock.clone());
            self.save();
        }
    }

    pub fn can_undo(&self) -> bool {
        self.history.len() > 1
    }

    /// Puts the ships back as they were before the last change.
    pub fn undo(&mut self) {
        if self.can_undo() {
            self.history.pop();
        }
        self.dock = self.history[self.history.len() - 1].clone();
        self.save();
    }

    fn save(&mut self) {
        let placed = ends_of_ships(&self.dock);
        if let Some(line) = &self.line {
            return line.change_header(|header| header.placed = placed);
        }
        self.journal.header.placed = placed;
        // The computer's fleet is left out, since the seed hides it again.
        let position = Position::Battle(self.state([self.fleets[0].clone(), None]).into());
        if position.has_moves() || self.journal.header.has_entries() {
            self.journal.save(&position);
        } else {
            self.journal.discard();
        }
    }

    /// Takes the fleet from the dock if it is whole. Returns the game once both seats have a fleet.
    pub fn confirm(&mut self) -> Option<BattleGame> {
        self.fleets[self.seat as usize] = Some(self.dock.launch()?);
        self.bows[self.seat as usize] = self.dock.bows().to_vec();
        if self.fleets.contains(&None) {
            (self.seat, self.draws) = (Seat::Second, 0);
            self.clear();
            self.history = vec![self.dock.clone()];
            self.save();
            return None;
        }
        let state = self.state(self.fleets.clone());
        let mut journal = self.journal.clone();
        journal.header.placed.clear();
        journal.save(&Position::Battle(state.clone().into()));
        Some(BattleGame::new(journal, state))
    }

    fn state(&self, fleets: [Option<Fleet>; 2]) -> BattleState {
        let is_opponent_first = match self.plan.first {
            First::Random => self.journal.header.seed.dice(Purpose::Toss, 0).random(),
            first => first == First::Opponent,
        };
        BattleState {
            battle: Battle::opened_by(self.plan.rules.clone(), Seat::BOTH[usize::from(is_opponent_first)]),
            resigned: [false; 2],
            network: None,
            pair: self.plan.pair,
            opponent: self.plan.opponent,
            fleets,
            remembered: self.memory.fleets().to_vec(),
            bows: self.bows.clone(),
        }
    }
}

/// Each ship's bow and stern, as [`Header::placed`](crate::position::Header::placed) has them.
fn ends_of_ships(dock: &Dock) -> Vec<Option<[Square; 2]>> {
    let ends = |(ship, &bow): (ShipIndex, &End)| {
        let berth = dock.berth(ship)?;
        Some(if bow == End::First { [berth.first(), berth.last()] } else { [berth.last(), berth.first()] })
    };
    dock.bows().iter().enumerate().map(ends).collect()
}

/// A ship that cannot lie where the file says is left to be placed again.
fn placed_as_stored(mut dock: Dock, placed: &[Option<[Square; 2]>]) -> Dock {
    for (ship, ends) in placed.iter().enumerate().take(dock.bows().len()) {
        if let Some([bow, stern]) = *ends {
            _ = dock.place_as(ship, Placement::Ends(bow, stern));
        }
    }
    dock
}
