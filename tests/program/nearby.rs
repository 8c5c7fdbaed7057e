//! Finding a game without its link, and the address in a link, in network namespaces that are joined to nothing else.

use crate::home::{Home, PROGRAM};
use crate::player::Player;

/// It lasts as long as the process that holds it.
struct Machine {
    home: Home,
    holder: Player,
}

impl Machine {
    /// The second must belong to the same user namespace as the first, for a cable to be passed between them.
    fn new(beside: Option<&Machine>) -> Self {
        let (home, hold) = (Home::new(), ["sh", "-c", "echo made; read _"]);
        let mut holder = match beside {
            None => Player::new(home.command("unshare").args(["--map-root-user", "--net"]).args(hold).spawn().unwrap()),
            Some(first) => first.run(&[&["unshare", "--net"][..], &hold].concat()),
        };
        holder.hears("made");
        Self { home, holder }
    }

    fn run(&self, words: &[&str]) -> Player {
        let target = self.holder.process.id().to_string();
        let mut command = self.home.command("nsenter");
        Player::new(
            command
                .args(["--target", &target, "--user", "--net", "--preserve-credentials"])
                .args(words)
                .spawn()
                .unwrap(),
        )
    }

    fn shell(&self, script: &str) {
        assert_eq!(
            self.run(&["sh", "-ec", &format!("PATH=$PATH:/usr/sbin:/sbin; {script}")]).ends(),
            (Some(0), String::new())
        );
    }

    fn battle(&self, flags: &str) -> Player {
        self.run(&[PROGRAM, "battle", "--text"].into_iter().chain(flags.split(' ')).collect::<Vec<_>>())
    }
}

#[test]
fn a_game_is_found_on_the_network_and_joined_by_a_code() {
    let study = Machine::new(None);
    let kitchen = Machine::new(Some(&study));
    study.shell(&format!("ip link add cable type veth peer name cable netns {}", kitchen.holder.process.id()));
    for (machine, number) in [(&study, 1), (&kitchen, 2)] {
        machine
            .shell(&format!("ip link set lo up; ip address add 192.0.2.{number}/24 dev cable; ip link set cable up"));
    }
    let mut hidden = study.battle("--host --name Hidden --listen 0.0.0.0:0");
    hidden.hears("invite ");
    let mut ann = study.battle("--host --nearby --name Ann --size 5x5 --fleet 1 --first you");
    assert!(ann.hears("invite ").starts_with("http://192.0.2.1:7430/#"));

    let mut bo = kitchen.battle("--nearby --name Bo");
    // Each wrong answer makes it look again.
    while bo.types("1").hears("").starts_with("No game") {}
    assert_eq!(bo.lines_with(&[". Ann", "Hidden"]), ["1. Ann: 5x5, fleet 1, ships may touch, one shot"]);
    assert_eq!(bo.hears("should see the code "), ann.hears("Bo asks to join, and should see the code "));
    ann.types("accept\nA1\nB2");
    bo.types("B2").hears("Fleets verified");
}

#[test]
fn the_link_names_the_real_network_and_follows_it() {
    let laptop = Machine::new(None);
    laptop.shell("ip link set lo up");
    for (name, address) in [("vboxnet0", "10.0.0.1"), ("tun0", "10.8.0.2"), ("wlan0", "192.168.1.4")] {
        laptop.shell(&format!(
            "ip link add {name} type veth peer name {name}-end; ip address add {address}/24 dev {name}
             ip link set {name} up; ip link set {name}-end up"
        ));
    }
    laptop.shell("ip route add default dev tun0");
    let mut ann = laptop.battle("--host");
    let link = ann.hears("invite ");
    assert!(link.starts_with("http://192.168.1.4:7430/#"), "{link}");
    laptop.shell("ip address add 192.168.7.9/24 dev wlan0; ip address delete 192.168.1.4/24 dev wlan0");
    assert_eq!(ann.hears("invite "), link.replace("192.168.1.4", "192.168.7.9"));
}
