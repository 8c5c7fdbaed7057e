//! The prompts of a game with a friend, and the grids and notes that go above them.

use super::awaited_input::AwaitedInput;
use super::{GIVE_UP_HINT, PromptSituation, TextFriendSession, introduction};
use crate::net::peer::Presence;
use crate::play::friend::ConnectionSnapshot;
use crate::play::placement_phase::PlacementPhase;
use crate::rules::battle::Seat;
use crate::state::{BattleOutcome, BattleState};
use crate::text::console::is_interactive;
use crate::text::{ExitReason, battle_display, placement};

impl TextFriendSession<'_> {
    /// Prints the prompt, unless it is still open. If the situation has changed, it makes a new prompt first.
    pub(super) fn show_prompt(
        &mut self,
        awaited: AwaitedInput,
        snapshot: &ConnectionSnapshot,
    ) -> Result<(), ExitReason> {
        let situation = self.situation(awaited, snapshot);
        if self.prompted_situation != Some(situation) {
            self.prompted_situation = Some(situation);
            self.close_prompt()?;

            let is_setting_up = matches!(awaited, AwaitedInput::Name | AwaitedInput::Placement);
            if is_setting_up && !self.has_introduced_rules {
                self.has_introduced_rules = true;
                introduction::queue_host_rules(snapshot, self.console)?;
            }
            self.prompt = self.prepare_prompt(situation, snapshot)?.unwrap_or_default();
        }

        if !self.is_prompt_open {
            self.console.show_prompt(&self.prompt)?;
            self.is_prompt_open = !self.prompt.is_empty();
        }
        Ok(())
    }

    /// Ends the line of an open prompt, so that something else can be printed. The next step shows the prompt again.
    pub(super) fn close_prompt(&mut self) -> Result<(), ExitReason> {
        if self.is_prompt_open {
            self.is_prompt_open = false;
            self.console.end_prompt_line()?;
        }
        Ok(())
    }

    fn situation(&self, awaited: AwaitedInput, snapshot: &ConnectionSnapshot) -> PromptSituation {
        let volleys_fired = match self.tracker.state() {
            Some(state) if awaited == AwaitedInput::Volley => state.battle.volleys().len(),
            _ => 0,
        };
        PromptSituation {
            awaited,
            volleys_fired,
            is_friend_missing: awaited == AwaitedInput::Friend && self.should_report_absence(snapshot),
        }
    }

    fn is_game_over(&self) -> bool {
        self.tracker.state().is_some_and(|state| state.outcome().is_some())
    }

    /// Whether the friend is away and the player should be told so.
    ///
    /// After a game, that is if the friend has yet to show their fleet. During one, only a person is told.
    fn should_report_absence(&self, snapshot: &ConnectionSnapshot) -> bool {
        if self.is_game_over() {
            self.verified_at.is_none() && snapshot.presence != Presence::Here
        } else {
            is_interactive() && snapshot.is_guest_seated() && !snapshot.presence.is_connected()
        }
    }

    /// Prints what goes above the prompt for a situation, and returns that prompt. `None` if nothing is asked.
    fn prepare_prompt(
        &mut self,
        situation: PromptSituation,
        snapshot: &ConnectionSnapshot,
    ) -> Result<Option<String>, ExitReason> {
        let state = self.tracker.state().cloned();
        match situation.awaited {
            AwaitedInput::Name => {
                let host = snapshot.friend_name();
                Ok(Some(format!("Your name, for {host} to see (or just Enter): ")))
            }
            AwaitedInput::JoinDecision => Ok(Some(
                "If the codes are the same, type accept. Otherwise, decline: ".into(),
            )),
            AwaitedInput::Placement => self.prepare_placement_prompt(),
            AwaitedInput::Volley if let Some(state) = &state => {
                battle_display::print_grids(state, Seat::First, self.console)?;
                Ok(Some(battle_display::turn_prompt(state, Seat::First)))
            }
            AwaitedInput::Nothing if let Some(state) = &state => self.prepare_final_prompt(state, snapshot),
            // Until there is a Battle, only the friend can be awaited.
            AwaitedInput::Friend | AwaitedInput::Volley | AwaitedInput::Nothing => {
                self.queue_waiting_notes(situation, snapshot)?;
                Ok(None)
            }
        }
    }

    /// Begins the placing of the fleet if need be, prints the ships so far, and returns the prompt for the next.
    fn prepare_placement_prompt(&mut self) -> Result<Option<String>, ExitReason> {
        if self.placement_phase.is_none() {
            self.placement_phase = PlacementPhase::for_friend_game(&self.tracker.connection);
            if let Some(phase) = &self.placement_phase {
                placement::print_battle_heading(phase, self.console)?;
            }
        }

        let Some(phase) = &self.placement_phase else {
            return Ok(None);
        };
        let prompt = placement::next_ship_prompt(phase);
        if prompt.is_some() {
            placement::print_placed_ships(phase, self.console)?;
        }
        Ok(prompt)
    }

    /// Returns the prompt for a game that is over, or that the friend has declined. Only a person is asked anything.
    ///
    /// At the end of a rematch it reports the score of the series.
    fn prepare_final_prompt(
        &mut self,
        state: &BattleState,
        snapshot: &ConnectionSnapshot,
    ) -> Result<Option<String>, ExitReason> {
        let outcome = state.outcome();
        let is_rematch = snapshot.saved_game().is_some_and(|saved| saved.terms.game > 0);
        if outcome.is_some() && is_rematch {
            let [own_wins, friend_wins] = state.series_wins().unwrap_or_default();
            let friend = snapshot.friend_name();
            self.console
                .queue_report(format_args!("Series: You {own_wins}, {friend} {friend_wins}"))?;
        }

        if !is_interactive() {
            return Ok(None);
        }
        match outcome {
            None => Ok(Some("Type quit, or wait in case they change their mind: ".into())),
            Some(BattleOutcome::Cheated(_)) => Ok(None),
            Some(_) => Ok(Some("Type rematch, or quit: ".into())),
        }
    }

    /// Says why the game is waiting for the friend.
    fn queue_waiting_notes(
        &mut self,
        situation: PromptSituation,
        snapshot: &ConnectionSnapshot,
    ) -> Result<(), ExitReason> {
        let friend = snapshot.friend_name();
        if self.is_game_over() {
            if situation.is_friend_missing {
                self.console
                    .queue_report(format_args!("Unverified: waiting for {friend} to show its fleet"))?;
            }
            return Ok(());
        }

        if snapshot.state.is_some() {
            self.console
                .queue_terminal_note(format_args!("Waiting for {friend}."))?;
        }
        if situation.is_friend_missing {
            self.console.queue_terminal_note(GIVE_UP_HINT)?;
        }
        Ok(())
    }
}
