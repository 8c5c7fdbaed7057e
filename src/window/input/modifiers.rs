//! Keeps track of which modifier keys are held: Shift, Ctrl, Alt, AltGr and Cmd.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::KeyCode;
use winit::keyboard::ModifiersState;

/// A kind of modifier key. A keyboard has two keys of most kinds.
#[derive(Clone, Copy, PartialEq)]
pub enum ModifierKey {
    Shift,
    Control,
    Alt,
    /// The key that many layouts use to type a third symbol.
    AltGr,
    /// Cmd, or the Windows key.
    Super,
}

impl ModifierKey {
    /// `None` if the key is not a modifier.
    pub fn from_key(key: &Key) -> Option<Self> {
        match key {
            Key::Shift => Some(Self::Shift),
            Key::Control => Some(Self::Control),
            Key::Alt | Key::Meta => Some(Self::Alt),
            Key::AltGraph => Some(Self::AltGr),
            Key::Super | Key::Hyper => Some(Self::Super),
            _ => None,
        }
    }
}

/// The modifier keys that are held.
#[derive(Default)]
pub struct ModifierTracker {
    held_keys: Vec<HeldKey>,
    /// Whether Ctrl, Alt or Cmd went down before the window had the focus, so that its press was not seen.
    has_untracked_modifier: bool,
}

/// One modifier key that is held.
struct HeldKey {
    /// A release is matched by this, since there are two keys of most kinds, and a release may not name the modifier
    /// that its press did.
    code: KeyCode,
    modifier: ModifierKey,
}

impl ModifierTracker {
    /// Takes note of a press or a release of any key.
    pub fn on_key(&mut self, input: &KeyboardInput) {
        let code = input.key_code;
        self.held_keys.retain(|held| held.code != code);

        let Some(modifier) = ModifierKey::from_key(&input.logical_key) else {
            return;
        };
        if input.state.is_pressed() {
            self.held_keys.push(HeldKey { code, modifier });
        } else {
            self.has_untracked_modifier = false;
        }
    }

    /// Compares the keys that were seen with the system's own account, to find any whose press was missed.
    pub fn sync_with_system(&mut self, system: ModifiersState) {
        let is_held_by_system = system.control_key() || system.alt_key() || system.super_key();
        let has_seen_press = self.held_keys.iter().any(|held| held.modifier != ModifierKey::Shift);
        self.has_untracked_modifier = is_held_by_system && !has_seen_press;
    }

    pub fn is_held(&self, modifier: ModifierKey) -> bool {
        self.held_keys.iter().any(|held| held.modifier == modifier)
    }

    /// Whether Ctrl or Cmd is held. The game treats them alike.
    pub fn is_ctrl_held(&self) -> bool {
        self.is_held(ModifierKey::Control) || self.is_held(ModifierKey::Super)
    }

    /// Whether Ctrl, Alt or Cmd is held, which makes a key or a click a shortcut and not a move.
    pub fn is_shortcut_modifier_held(&self) -> bool {
        self.has_untracked_modifier || self.is_ctrl_held() || self.is_held(ModifierKey::Alt)
    }

    /// Whether this key is being pressed with AltGr.
    pub fn is_with_alt_gr(&self, input: &KeyboardInput) -> bool {
        // On Windows, Ctrl with Alt is AltGr too, on the keys that have a third symbol.
        let is_ctrl_alt = self.is_held(ModifierKey::Control) && self.is_held(ModifierKey::Alt);
        let is_windows_alt_gr = cfg!(windows) && is_ctrl_alt && input.text.is_some();
        self.is_held(ModifierKey::AltGr) || is_windows_alt_gr
    }
}
