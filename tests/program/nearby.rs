//! Tests of finding a game on the local network, and of the address that a link names.
//!
//! Each machine is a Linux network namespace that is joined to nothing real, so no traffic leaves the test.

use crate::running_program::RunningProgram;
use crate::test_home::{PROGRAM, TestHome};

/// A command that prints `made`, and then does nothing until it is killed.
const KEEP_ALIVE_COMMAND: [&str; 3] = ["sh", "-c", "echo made; read _"];

/// A simulated machine, with network interfaces and a home folder of its own.
struct NetworkNamespace {
    home: TestHome,
    /// The process that holds the namespace, which lasts as long as this does.
    keep_alive_process: RunningProgram,
}

impl NetworkNamespace {
    /// Makes a namespace inside a new user namespace, in which the test is root and may set up interfaces.
    fn new() -> Self {
        let home = TestHome::new();
        let mut command = home.command("unshare");
        command.args(["--map-root-user", "--net"]).args(KEEP_ALIVE_COMMAND);
        Self::wait_until_made(home, RunningProgram::new(command.spawn().unwrap()))
    }

    /// Makes another namespace in the same user namespace as this one, so that a virtual cable can join the two.
    fn new_neighbour(&self) -> Self {
        let mut command_line = vec!["unshare", "--net"];
        command_line.extend(KEEP_ALIVE_COMMAND);
        Self::wait_until_made(TestHome::new(), self.start(&command_line))
    }

    fn wait_until_made(home: TestHome, mut keep_alive_process: RunningProgram) -> Self {
        keep_alive_process.wait_for_line("made");
        Self {
            home,
            keep_alive_process,
        }
    }

    /// The id of the process that holds the namespace, by which `nsenter` and `ip` refer to it.
    fn process_id(&self) -> u32 {
        self.keep_alive_process.process.id()
    }

    /// Starts any command inside the namespace.
    fn start(&self, command_line: &[&str]) -> RunningProgram {
        let target = self.process_id().to_string();
        let mut command = self.home.command("nsenter");
        command
            .args(["--target", &target, "--user", "--net", "--preserve-credentials"])
            .args(command_line);
        RunningProgram::new(command.spawn().unwrap())
    }

    /// Runs a shell script inside the namespace, and asserts that it succeeds.
    #[track_caller]
    fn run_shell(&self, script: &str) {
        let script = format!("PATH=$PATH:/usr/sbin:/sbin; {script}");
        self.start(&["sh", "-ec", &script]).assert_exits_cleanly();
    }

    /// Starts a text Battle inside the namespace.
    fn start_battle(&self, flags: &str) -> RunningProgram {
        let mut command_line = vec![PROGRAM, "battle", "--text"];
        command_line.extend(flags.split(' '));
        self.start(&command_line)
    }
}

#[test]
fn a_game_is_found_on_the_network_and_joined_by_a_confirmation_code() {
    let ann_machine = NetworkNamespace::new();
    let bo_machine = ann_machine.new_neighbour();
    ann_machine.run_shell(&format!(
        "ip link add cable type veth peer name cable netns {}",
        bo_machine.process_id()
    ));
    for (machine, number) in [(&ann_machine, 1), (&bo_machine, 2)] {
        machine.run_shell(&format!(
            "ip link set lo up; ip address add 192.0.2.{number}/24 dev cable; ip link set cable up"
        ));
    }

    let mut unannounced_host = ann_machine.start_battle("--host --name Hidden --listen 0.0.0.0:0");
    unannounced_host.wait_for_line("invite ");
    let mut ann = ann_machine.start_battle("--host --nearby --name Ann --size 5x5 --fleet 1 --first you");
    assert!(ann.wait_for_line("invite ").starts_with("http://192.0.2.1:7430/#"));

    // Choosing a game before any has been found makes the guest look again.
    let mut bo = bo_machine.start_battle("--nearby --name Bo");
    loop {
        bo.send_lines("1");
        let next_line = bo.wait_for_line("");
        if !next_line.starts_with("No game") {
            break;
        }
    }
    assert_eq!(
        bo.lines_containing(&[". Ann", "Hidden"]),
        ["1. Ann: 5x5, fleet 1, ships may touch, one shot"]
    );

    let bo_code = bo.wait_for_line("should see the code ");
    let ann_code = ann.wait_for_line("Bo asks to join, and should see the code ");
    assert_eq!(bo_code, ann_code);

    ann.send_lines("accept\nA1\nB2");
    bo.send_lines("B2");
    bo.wait_for_line("Fleets verified");
}

#[test]
fn the_link_names_the_physical_network_and_follows_a_change_of_address() {
    // The laptop has a virtual machine's network, a VPN that is its default route, and Wi-Fi.
    let laptop = NetworkNamespace::new();
    laptop.run_shell("ip link set lo up");
    for (name, address) in [("vboxnet0", "10.0.0.1"), ("tun0", "10.8.0.2"), ("wlan0", "192.168.1.4")] {
        laptop.run_shell(&format!(
            "ip link add {name} type veth peer name {name}-end; ip address add {address}/24 dev {name}
             ip link set {name} up; ip link set {name}-end up"
        ));
    }
    laptop.run_shell("ip route add default dev tun0");

    let mut ann = laptop.start_battle("--host");
    let link = ann.wait_for_line("invite ");
    assert!(link.starts_with("http://192.168.1.4:7430/#"), "{link}");

    laptop.run_shell("ip address add 192.168.7.9/24 dev wlan0; ip address delete 192.168.1.4/24 dev wlan0");
    assert_eq!(ann.wait_for_line("invite "), link.replace("192.168.1.4", "192.168.7.9"));
}
