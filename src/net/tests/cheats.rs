//! A guest that writes whatever letters it likes, against an honest host.

use super::world::{GUEST, HOST, World};
use crate::net::bout::Check;
use crate::net::bytes::{Blob, Hash};
use crate::net::cheat::Cheat;
use crate::net::frame::Frame;
use crate::net::letter::{Letter, Message, Role, Stamp};
use crate::net::party::Door;
use crate::net::seal::{Opening, Secrets, Tag};
use crate::net::search::check_answers;
use crate::rules::answer::Reply;
use crate::rules::battle::Seat;
use crate::rules::berth::Berth;
use crate::rules::options::TurnRule;
use crate::testing::{dice, random_intel, random_rules, squares};
use rand::RngExt;

struct Rogue {
    world: World,
    secrets: Secrets,
    written: usize,
}

fn secrets(berths: &str) -> Secrets {
    let ends = |berth: &str| berth.parse().map(|berth: Berth| [berth.first(), berth.last()]).unwrap();
    Secrets { salt: Hash::fresh(), ships: berths.split(' ').map(ends).collect() }
}

impl Rogue {
    /// The host has ships of 2 at A1 and C1. `squares` is the fleet whose squares the guest seals, and `ships` the one
    /// whose berths it does.
    fn sealing(squares: &str, ships: &str, first: Role) -> Self {
        let mut world = World::met("5x5 2,2", TurnRule::Extra, first);
        let terms = world.place(HOST, "A1-A2 C1-C2").bout(HOST).terms.clone();
        let (own, tag) = (secrets(ships), Tag::new(world.link.secret, &terms, Role::Guest));
        let seal_of = |secrets: &Secrets| secrets.seal(tag, &terms.rules.waters, Blob(Vec::new()));
        let mut seal = seal_of(&own);
        seal.squares = seal_of(&Secrets { salt: own.salt, ..secrets(squares) }).squares;
        let mut rogue = Self { world, secrets: own.clone(), written: 0 };
        rogue.write(Message::Seal(seal));
        rogue
    }

    fn begun(berths: &str, first: Role) -> Self {
        let mut rogue = Self::sealing(berths, berths, first);
        rogue.toss();
        rogue
    }

    fn toss(&mut self) -> &mut Self {
        self.write(Message::Toss(self.secrets.call()))
    }

    fn post(&mut self, letter: Letter) -> &mut Self {
        self.world.party(GUEST).send(Door::Game, &Frame::Letters { game: 0, letters: vec![letter] });
        self.world.settle();
        self
    }

    fn write(&mut self, message: Message) -> &mut Self {
        self.written += 1;
        self.post(Letter { from: Role::Guest, number: self.written - 1, message, stamp: Stamp::fresh() })
    }

    fn fire(&mut self, square: &str) -> &mut Self {
        self.write(Message::Fire(squares(square)))
    }

    /// The host fires, and is answered so.
    fn answer(&mut self, square: &str, reply: Reply) -> &mut Self {
        self.world.party(HOST).fire(&squares(square)).unwrap();
        self.write(Message::Answer(vec![self.secrets.open(squares(square)[0], reply)]))
    }

    fn win(&mut self) -> &mut Self {
        self.fire("A1").fire("A2").fire("C1").fire("C2")
    }

    fn reveal(&mut self, berths: &str) -> &mut Self {
        self.write(Message::Reveal(Some(Secrets { salt: self.secrets.salt, ..secrets(berths) })))
    }

    fn verdict(&self) -> Option<Cheat> {
        self.world.bout(HOST).cheat
    }
}

const HONEST: &str = "B2-B3 D4-E4";

#[test]
fn the_rogue_is_believed_when_it_is_honest() {
    let mut rogue = Rogue::begun(HONEST, Role::Host);
    rogue.answer("B2", Reply::Hit).answer("B3", Reply::Sunk(0, "B2-B3".parse().unwrap())).answer("A5", Reply::Miss);
    assert_eq!((rogue.win().reveal(HONEST).verdict(), rogue.world.bout(HOST).check()), (None, Check::Verified));
}

#[test]
fn a_denied_hit_and_a_made_up_one_are_caught_at_once() {
    let square = squares("B2")[0];
    assert_eq!(Rogue::begun(HONEST, Role::Host).answer("B2", Reply::Miss).verdict(), Some(Cheat::DeniedHit(square)));
    assert_eq!(
        Rogue::begun("A1-A2 D4-E4", Role::Host).answer("B2", Reply::Hit).verdict(),
        Some(Cheat::FalseAnswer(square))
    );
    let mut rogue = Rogue::begun(HONEST, Role::Host);
    rogue.world.party(HOST).fire(&[square]).unwrap();
    let unsalted = Opening { hit: false, salt: Hash::fresh(), sank: None };
    assert_eq!(rogue.write(Message::Answer(vec![unsalted])).verdict(), Some(Cheat::FalseAnswer(square)));
}

#[test]
fn a_hidden_sinking_is_caught_when_no_fleet_fits_and_otherwise_at_the_end() {
    let mut rogue = Rogue::begun("A1-B1 D4-E4", Role::Host);
    rogue.answer("A1", Reply::Hit).answer("B1", Reply::Hit);
    assert_eq!(rogue.verdict(), None, "these could be the ends of two ships");
    assert_eq!(rogue.answer("A2", Reply::Miss).verdict(), Some(Cheat::HidSinking));

    let mut rogue = Rogue::begun(HONEST, Role::Host);
    assert_eq!(rogue.answer("B2", Reply::Hit).answer("B3", Reply::Hit).answer("E1", Reply::Miss).win().verdict(), None);
    assert_eq!(rogue.reveal(HONEST).verdict(), Some(Cheat::HidSinking));
}

#[test]
fn a_moved_ship_is_caught_when_it_sinks_and_otherwise_at_the_end() {
    let mut rogue = Rogue::begun("B2-B3 C2-C3", Role::Host);
    rogue.answer("B2", Reply::Hit).answer("C2", Reply::Sunk(0, "B2-C2".parse().unwrap()));
    assert_eq!(rogue.verdict(), Some(Cheat::MovedShip));
    assert_eq!(Rogue::begun(HONEST, Role::Guest).win().reveal("B2-B3 D5-E5").verdict(), Some(Cheat::MovedShip));
}

#[test]
fn an_illegal_or_short_fleet_is_caught() {
    for berths in ["B2-B3 B3-C3", "B2-B3 E5-F5", "B2-B3 D4-D4"] {
        assert_eq!(Rogue::begun(berths, Role::Guest).win().reveal(berths).verdict(), Some(Cheat::IllegalFleet));
    }
    assert_eq!(Rogue::begun("B2-B3", Role::Guest).verdict(), Some(Cheat::ShortFleet));
    // It seals two berths, and water in the squares of one.
    assert_eq!(
        Rogue::sealing("B2-B3", HONEST, Role::Guest).toss().win().reveal("B2-B3").verdict(),
        Some(Cheat::ShortFleet)
    );
}

#[test]
fn a_sea_with_no_ships_in_it_is_caught_before_it_is_all_searched() {
    let mut rogue = Rogue::sealing("Z9-Z10", HONEST, Role::Host);
    let size = rogue.toss().world.bout(HOST).terms.rules.waters.size;
    let mut waste = size.squares().filter(|square| !squares("A1 A2 C1 C2").contains(square));
    for square in size.squares().filter(|square| (square.col + square.row) % 2 == 1) {
        if rogue.verdict().is_none() {
            rogue.answer(&square.to_string(), Reply::Miss).fire(&waste.next().unwrap().to_string());
        }
    }
    assert_eq!(rogue.verdict(), Some(Cheat::ImpossibleAnswers));
}

#[test]
fn firing_twice_or_out_of_turn_is_caught() {
    assert_eq!(
        Rogue::begun(HONEST, Role::Guest).fire("A1").fire("A1").verdict(),
        Some(Cheat::FiredTwice(squares("A1")[0]))
    );
    assert_eq!(Rogue::begun(HONEST, Role::Guest).fire("E5").fire("E4").verdict(), Some(Cheat::FiredOutOfTurn));
    assert_eq!(Rogue::begun(HONEST, Role::Host).fire("E5").verdict(), Some(Cheat::FiredOutOfTurn));
    assert_eq!(Rogue::sealing(HONEST, HONEST, Role::Guest).fire("E5").verdict(), Some(Cheat::FiredOutOfTurn));
    assert_eq!(Rogue::begun(HONEST, Role::Guest).fire("A1 A2").verdict(), Some(Cheat::IllegalVolley));
}

#[test]
fn a_repeat_is_dropped_and_one_that_differs_or_is_forged_is_caught() {
    let mut rogue = Rogue::begun(HONEST, Role::Guest);
    let shot =
        rogue.fire("E5").world.bout(HOST).letters().iter().rfind(|letter| letter.from == Role::Guest).unwrap().clone();
    assert_eq!((rogue.post(shot.clone()).verdict(), rogue.world.bout(HOST).battle().shots().len()), (None, 1));
    assert_eq!(rogue.post(Letter { message: Message::Fire(squares("A1")), ..shot }).verdict(), Some(Cheat::Rewrote));

    let in_the_hosts_name = Letter { from: Role::Host, number: 2, message: Message::Resign, stamp: Stamp::fresh() };
    assert_eq!(Rogue::begun(HONEST, Role::Host).post(in_the_hosts_name).verdict(), Some(Cheat::Forged));
    assert_eq!(
        Rogue::sealing(HONEST, HONEST, Role::Host).write(Message::Toss(Hash::fresh())).verdict(),
        Some(Cheat::ChangedToss)
    );
}

#[test]
fn a_winner_that_never_reveals_stays_unverified() {
    let mut rogue = Rogue::begun(HONEST, Role::Guest);
    let bout = rogue.win().world.bout(HOST);
    assert_eq!((bout.battle().check_for_win(), bout.check()), (Some(Seat::Second), Check::Unverified));
    assert!(!rogue.world.party(HOST).rematch());
}

#[test]
fn the_search_never_accuses_a_true_fleet() {
    let dice = &mut dice(1);
    for _ in 0..400 {
        let waters = random_rules(dice).waters;
        assert_eq!(check_answers(&random_intel(&waters, dice.random_range(0..waters.size.area()), dice)), Ok(()));
    }
}
