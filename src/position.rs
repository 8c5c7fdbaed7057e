//! What there is to know about a game in progress, apart from how it is written down.

use crate::{
    analysis::generator::Difficulty,
    net::{bout::Check, cheat::Cheat, names::Name, papers::Papers},
    rules::{
        answer::Reply,
        battle::{Battle, Seat},
        berth::{Berth, End},
        day::Day,
        dice::Seed,
        fleet::Fleet,
        grid::Square,
        hunt::{Hunt, Variant},
        sail::Sail,
    },
    strategy::Level,
};
use serde::{Deserialize, Serialize};
use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    sync::Arc,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Battle,
    Hunt,
    Sail,
}

impl Kind {
    pub fn name(self) -> &'static str {
        ["Battle", "Hunt", "Sail"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Help {
    Ships,
    Hint,
    Odds,
    /// The same puzzle had been finished before, or its route was seen in the editor.
    Answer,
}

/// A player's own mark on a square. The rules take no notice of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Note {
    Empty,
    Suspect,
    /// A buoy whose ring stays on show.
    Pinned,
}

/// Each seat's marks on the board that it fires at.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pencil([BTreeMap<Square, Note>; 2]);

impl Pencil {
    pub fn is_blank(&self) -> bool {
        self.0.iter().all(BTreeMap::is_empty)
    }

    pub fn at(&self, seat: Seat, square: Square) -> Option<Note> {
        self.0[seat as usize].get(&square).copied()
    }

    /// From no mark to each kind in turn, and back.
    pub fn cycle(&mut self, seat: Seat, square: Square) {
        let notes = &mut self.0[seat as usize];
        match notes.remove(&square) {
            None => _ = notes.insert(square, Note::Empty),
            Some(Note::Empty) => _ = notes.insert(square, Note::Suspect),
            Some(Note::Suspect | Note::Pinned) => {}
        }
    }

    pub fn pin_or_unpin(&mut self, buoy: Square) {
        if self.0[0].remove(&buoy) != Some(Note::Pinned) {
            self.0[0].insert(buoy, Note::Pinned);
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Header {
    /// Seconds since 1970.
    pub started: u64,
    pub seed: Seed,
    pub seed_chosen: bool,
    pub help: BTreeSet<Help>,
    /// The player restarted, and left this game for another.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub abandoned: bool,
    #[serde(default, skip_serializing_if = "Pencil::is_blank")]
    pub pencil: Pencil,
    /// The day whose puzzle this is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Day>,
    /// The score of whoever sent its code.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to_beat: Option<usize>,
}

impl Header {
    /// Whether a win would count, and so whether help has a price.
    pub fn may_set_record(&self) -> bool {
        self.help.is_empty() && !self.seed_chosen
    }

    pub fn is_of_same_game(&self, other: &Self) -> bool {
        (self.started, self.seed) == (other.started, other.seed)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Human,
    /// On another machine.
    Friend(Name),
    #[serde(untagged)]
    Computer(Level),
}

impl Default for Opponent {
    fn default() -> Self {
        Self::Computer(Level::Lieutenant)
    }
}

impl Opponent {
    pub const ALL: [Opponent; 4] =
        [Self::Computer(Level::Cadet), Self::Computer(Level::Lieutenant), Self::Computer(Level::Admiral), Self::Human];
    pub const ADMIRAL: Opponent = Self::Computer(Level::Admiral);

    pub fn name(self) -> String {
        match self {
            Self::Human => "Two players".into(),
            Self::Friend(name) => name.to_string(),
            Self::Computer(level) => level.name().into(),
        }
    }

    pub fn side(self, seat: Seat, pair: &Pair) -> Side {
        match (self, seat) {
            (Self::Human, _) => Side::Player(seat, pair.names[seat as usize]),
            (_, Seat::First) => Side::You,
            (Self::Friend(name), Seat::Second) => Side::Friend(name),
            (Self::Computer(level), Seat::Second) => Side::Computer(level),
        }
    }
}

/// Who fires first in a Battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum First {
    #[default]
    You,
    Opponent,
    Random,
}

impl First {
    pub const ALL: [First; 3] = [Self::You, Self::Opponent, Self::Random];

    pub fn of(seat: Seat) -> Self {
        if seat == Seat::First { Self::You } else { Self::Opponent }
    }
}

/// Two players at one screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pair {
    /// One that is empty stands for `Player 1` or `Player 2`.
    pub names: [Name; 2],
    pub secrecy: Secrecy,
    /// In the earlier games of their series.
    pub wins: [u32; 2],
}

/// How two players keep their fleets from each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Secrecy {
    /// Each sees their own, behind a curtain.
    #[default]
    Curtain,
    /// Neither is shown, so both can watch the whole game.
    Hidden,
}

/// Who a seat is, to those who read the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    You,
    /// The terminal and the transcript give the number, whatever the name.
    Player(Seat, Name),
    Friend(Name),
    Computer(Level),
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::You => f.write_str("You"),
            Self::Player(seat, _) => write!(f, "Player {}", *seat as usize + 1),
            Self::Friend(name) => name.fmt(f),
            Self::Computer(level) => f.write_str(level.name()),
        }
    }
}

/// Where a seat's moves and replies come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    /// A person at this screen.
    Here,
    Computer(Level),
    /// A friend on another machine.
    Remote,
}

/// Where a chart came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Home,
    Voyage(u8),
    Random,
    Graded(Difficulty),
    Daily,
    Own,
}

impl Origin {
    /// It was drawn from a seed, and is seldom met twice.
    pub fn is_generated(self) -> bool {
        matches!(self, Self::Random | Self::Graded(_) | Self::Daily)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct BattleState {
    pub battle: Battle,
    pub opponent: Opponent,
    /// `None` for a fleet that is kept elsewhere.
    pub fleets: [Option<Fleet>; 2],
    /// The player's earlier fleets, as the computer knew them when the game began.
    pub remembered: Vec<Fleet>,
    /// Which way each seat's ships point.
    pub bows: [Vec<End>; 2],
    pub resigned: [bool; 2],
    pub network: Option<Network>,
    /// It means nothing unless the opponent is a second player.
    pub pair: Pair,
}

/// What a game with a friend has besides.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Network {
    /// Both fleets are sealed, and it is known who fires first.
    pub has_begun: bool,
    pub check: Check,
    pub papers: Arc<Papers>,
}

/// How a Battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    SankAll(Seat),
    /// This seat gave up.
    Resigned(Seat),
    /// By the friend.
    Cheated(Cheat),
    /// Before it had begun, or by both sides at once.
    CalledOff,
}

impl Outcome {
    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::SankAll(winner) => Some(winner),
            Self::Resigned(loser) => Some(loser.other()),
            Self::Cheated(_) => Some(Seat::First),
            Self::CalledOff => None,
        }
    }
}

impl BattleState {
    pub fn has_begun(&self) -> bool {
        self.network.as_ref().is_none_or(|network| network.has_begun)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let cheat = self.network.as_ref().and_then(|network| network.papers.cheat);
        Some(match (cheat, self.battle.check_for_win(), self.battle.winner(self.resigned)) {
            (Some(cheat), ..) => Outcome::Cheated(cheat),
            (_, Some(winner), _) => Outcome::SankAll(winner),
            (.., Some(winner)) if self.has_begun() => Outcome::Resigned(winner.other()),
            _ => self.resigned.contains(&true).then_some(Outcome::CalledOff)?,
        })
    }

    /// How far a friend's fleet has been checked. There is no more to check of a cheat, or of a game at one machine.
    pub fn check(&self) -> Check {
        let network = self.network.as_ref().filter(|network| network.papers.cheat.is_none());
        network.map_or(Check::Settled, |network| network.check)
    }

    /// The friend has won, if its fleet turns out to be as it said. Until then the game counts against nobody.
    pub fn is_unverified_loss(&self) -> bool {
        self.check() == Check::Unverified && self.outcome().and_then(Outcome::winner) == Some(Seat::Second)
    }

    /// The games that each seat has won in the series, with this one if it counts yet.
    pub fn series(&self) -> Option<[u32; 2]> {
        let before = match &self.network {
            Some(Network { papers, .. }) => {
                [papers.identity.role, papers.identity.role.other()].map(|role| papers.terms.score[role as usize])
            }
            None => (self.opponent == Opponent::Human).then_some(self.pair.wins)?,
        };
        let winner = self.outcome().and_then(Outcome::winner).filter(|_| !self.is_unverified_loss());
        Some(Seat::BOTH.map(|seat| before[seat as usize].saturating_add((winner == Some(seat)).into())))
    }

    /// Whether a player may look at their own fleet while the game is on.
    pub fn shows_own_fleet(&self) -> bool {
        self.opponent != Opponent::Human || self.pair.secrecy == Secrecy::Curtain
    }

    pub fn fleet(&self, seat: Seat) -> Option<&Fleet> {
        self.fleets[seat as usize].as_ref()
    }

    /// Empty for a fleet that is kept elsewhere.
    pub fn berths(&self, seat: Seat) -> &[Berth] {
        self.fleet(seat).map_or(&[], Fleet::berths)
    }

    pub fn side(&self, seat: Seat) -> Side {
        self.opponent.side(seat, &self.pair)
    }

    pub fn controller(&self, seat: Seat) -> Controller {
        match self.side(seat) {
            Side::Friend(_) => Controller::Remote,
            Side::Computer(level) => Controller::Computer(level),
            Side::You | Side::Player(..) => Controller::Here,
        }
    }

    /// What the fleet under fire says to the volley in the air, if that fleet is here to say it.
    pub fn replies(&self) -> Option<Vec<Reply>> {
        let shooter = self.battle.turn();
        Some(self.fleet(shooter.other())?.replies(self.battle.in_the_air()?, self.battle.hit_miss(shooter)))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SailState {
    pub sail: Sail,
    pub origin: Origin,
    pub title: String,
    /// `None` for free sailing.
    pub par: Option<usize>,
}

/// A game of any kind, at some point in its play.
#[derive(Clone, Debug, PartialEq)]
pub enum Position {
    Battle(Box<BattleState>),
    Hunt(Hunt),
    Sail(SailState),
}

impl Position {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Battle(_) => Kind::Battle,
            Self::Hunt(_) => Kind::Hunt,
            Self::Sail(_) => Kind::Sail,
        }
    }

    /// Until it has, a game is not worth a file. One with a friend always is, and so is one that holds a series' score.
    pub fn has_moves(&self) -> bool {
        match self {
            Self::Battle(state) => {
                !state.battle.volleys().is_empty()
                    || state.network.is_some()
                    || state.pair.wins != [0; 2]
                    || self.is_over()
            }
            Self::Hunt(hunt) => !hunt.shots().is_empty(),
            Self::Sail(state) => !state.sail.orders().is_empty(),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Battle(state) => state.outcome().is_some(),
            Self::Hunt(hunt) => hunt.is_game_over(),
            Self::Sail(state) => state.sail.ship().ending.is_some(),
        }
    }

    /// Whether the other is this very game, as it is now or as it once was.
    pub fn has_been_through(&self, other: &Self) -> bool {
        if let (Some(ours), Some(theirs)) = (self.papers(), other.papers()) {
            return ours.identity.key == theirs.identity.key
                && ours.terms == theirs.terms
                && theirs.letters.iter().all(|letter| ours.letters.contains(letter));
        }
        match (self, other) {
            (Self::Battle(ours), Self::Battle(theirs)) => {
                (ours.battle.rules(), ours.opponent, &ours.fleets)
                    == (theirs.battle.rules(), theirs.opponent, &theirs.fleets)
                    && ours.battle.volleys().starts_with(theirs.battle.volleys())
                    && (!other.is_over() || ours.outcome() == theirs.outcome())
            }
            (Self::Hunt(ours), Self::Hunt(theirs)) => {
                (ours.variant(), ours.ships()) == (theirs.variant(), theirs.ships())
                    && ours.shots().starts_with(theirs.shots())
            }
            (Self::Sail(ours), Self::Sail(theirs)) => {
                ours.sail.chart() == theirs.sail.chart() && ours.sail.orders().starts_with(theirs.sail.orders())
            }
            _ => false,
        }
    }

    /// Whether both are the same Sonar board or the same chart, however each has been played.
    pub fn is_same_puzzle(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Hunt(ours), Self::Hunt(theirs)) => {
                (ours.variant(), theirs.variant()) == (Variant::Sonar, Variant::Sonar)
                    && ours.rewound().board() == theirs.rewound().board()
            }
            (Self::Sail(ours), Self::Sail(theirs)) => ours.sail.chart() == theirs.sail.chart(),
            _ => false,
        }
    }

    /// The shots or moves of a Hunt or a voyage that has been won.
    pub fn score(&self) -> Option<usize> {
        match self {
            Self::Hunt(hunt) if hunt.is_game_over() => Some(hunt.shots().len()),
            Self::Sail(state) if state.sail.ship().is_safe() => Some(state.sail.course().len()),
            _ => None,
        }
    }

    /// A wreck ends a voyage only until it is undone.
    pub fn is_wrecked_voyage(&self) -> bool {
        matches!(self, Self::Sail(state) if state.sail.ship().is_wrecked()) && !self.is_free_sailing()
    }

    pub fn can_go_on(&self) -> bool {
        !self.is_over() || self.is_wrecked_voyage() || self.is_unsettled()
    }

    /// One side or the other has yet to see its friend's fleet.
    pub fn is_unsettled(&self) -> bool {
        matches!(self, Self::Battle(state) if state.check() != Check::Settled)
    }

    pub fn papers(&self) -> Option<&Papers> {
        if let Self::Battle(state) = self { Some(&state.network.as_ref()?.papers) } else { None }
    }

    /// Whether there are ships that its player must not see yet.
    pub fn has_secrets(&self) -> bool {
        self.kind() != Kind::Sail && !self.is_over()
    }

    pub fn is_free_sailing(&self) -> bool {
        matches!(self, Self::Sail(state) if state.sail.chart().harbour().is_none())
    }
}
