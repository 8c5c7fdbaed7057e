//! Finding a game without its link, and the address in a link, in network namespaces that are joined to nothing else.

use crate::running_program::RunningProgram;
use crate::test_home::{PROGRAM, TestHome};

/// It lasts as long as the process that holds it.
struct NetworkNamespace {
    home: TestHome,
    keep_alive_process: RunningProgram,
}

impl NetworkNamespace {
    /// The second must belong to the same user namespace as the first, for a cable to be passed between them.
    fn new(beside: Option<&NetworkNamespace>) -> Self {
        let (home, hold) = (TestHome::new(), ["sh", "-c", "echo made; read _"]);
        let mut holder = match beside {
            None => RunningProgram::new(
                home.command("unshare")
                    .args(["--map-root-user", "--net"])
                    .args(hold)
                    .spawn()
                    .unwrap(),
            ),
            Some(first) => first.spawn(&[&["unshare", "--net"][..], &hold].concat()),
        };
        holder.wait_for_line("made");
        Self {
            home,
            keep_alive_process: holder,
        }
    }

    fn spawn(&self, words: &[&str]) -> RunningProgram {
        let target = self.keep_alive_process.process.id().to_string();
        let mut command = self.home.command("nsenter");
        RunningProgram::new(
            command
                .args(["--target", &target, "--user", "--net", "--preserve-credentials"])
                .args(words)
                .spawn()
                .unwrap(),
        )
    }

    fn run_shell(&self, script: &str) {
        assert_eq!(
            self.spawn(&["sh", "-ec", &format!("PATH=$PATH:/usr/sbin:/sbin; {script}")])
                .wait_for_exit(),
            (Some(0), String::new())
        );
    }

    fn spawn_battle(&self, flags: &str) -> RunningProgram {
        self.spawn(
            &[PROGRAM, "battle", "--text"]
                .into_iter()
                .chain(flags.split(' '))
                .collect::<Vec<_>>(),
        )
    }
}

#[test]
fn a_game_is_found_on_the_network_and_joined_by_a_code() {
    let study = NetworkNamespace::new(None);
    let kitchen = NetworkNamespace::new(Some(&study));
    study.run_shell(&format!(
        "ip link add cable type veth peer name cable netns {}",
        kitchen.keep_alive_process.process.id()
    ));
    for (machine, number) in [(&study, 1), (&kitchen, 2)] {
        machine.run_shell(&format!(
            "ip link set lo up; ip address add 192.0.2.{number}/24 dev cable; ip link set cable up"
        ));
    }
    let mut hidden = study.spawn_battle("--host --name Hidden --listen 0.0.0.0:0");
    hidden.wait_for_line("invite ");
    let mut ann = study.spawn_battle("--host --nearby --name Ann --size 5x5 --fleet 1 --first you");
    assert!(ann.wait_for_line("invite ").starts_with("http://192.0.2.1:7430/#"));

    let mut bo = kitchen.spawn_battle("--nearby --name Bo");
    // Each wrong answer makes it look again.
    while bo.send_lines("1").wait_for_line("").starts_with("No game") {}
    assert_eq!(
        bo.lines_containing(&[". Ann", "Hidden"]),
        ["1. Ann: 5x5, fleet 1, ships may touch, one shot"]
    );
    assert_eq!(
        bo.wait_for_line("should see the code "),
        ann.wait_for_line("Bo asks to join, and should see the code ")
    );
    ann.send_lines("accept\nA1\nB2");
    bo.send_lines("B2").wait_for_line("Fleets verified");
}

#[test]
fn the_link_names_the_real_network_and_follows_it() {
    let laptop = NetworkNamespace::new(None);
    laptop.run_shell("ip link set lo up");
    for (name, address) in [("vboxnet0", "10.0.0.1"), ("tun0", "10.8.0.2"), ("wlan0", "192.168.1.4")] {
        laptop.run_shell(&format!(
            "ip link add {name} type veth peer name {name}-end; ip address add {address}/24 dev {name}
             ip link set {name} up; ip link set {name}-end up"
        ));
    }
    laptop.run_shell("ip route add default dev tun0");
    let mut ann = laptop.spawn_battle("--host");
    let link = ann.wait_for_line("invite ");
    assert!(link.starts_with("http://192.168.1.4:7430/#"), "{link}");
    laptop.run_shell("ip address add 192.168.7.9/24 dev wlan0; ip address delete 192.168.1.4/24 dev wlan0");
    assert_eq!(ann.wait_for_line("invite "), link.replace("192.168.1.4", "192.168.7.9"));
}
