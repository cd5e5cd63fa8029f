//! What the menu remembers for a player.

use super::values::NamedValues;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    Language,
    Bank,
    Category,
    Difficulty,
    Picture,
    Switch(Switch),
}

/// A preference that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    SingleKeys,
    ReadAloud,
    ScreenReader,
    Animation,
}

#[derive(Clone, Default)]
pub struct Preferences(pub(super) NamedValues);

impl Preference {
    /// These hold for every command that a person types, and the rest only for the menu.
    const FOR_EVERY_COMMAND: [Self; 5] = [
        Self::Switch(Switch::Animation),
        Self::Language,
        Self::Bank,
        Self::Switch(Switch::ReadAloud),
        Self::Switch(Switch::ScreenReader),
    ];

    /// As it is stored.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Language => "language",
            Self::Bank => "bank",
            Self::Category => "category",
            Self::Difficulty => "difficulty",
            Self::Picture => "picture",
            Self::Switch(Switch::SingleKeys) => "keys",
            Self::Switch(Switch::ReadAloud) => "read-aloud",
            Self::Switch(Switch::ScreenReader) => "screen-reader",
            Self::Switch(Switch::Animation) => "animation",
        }
    }
}

impl Switch {
    /// As it is stored.
    pub fn value(is_on: bool) -> &'static str {
        if is_on { "on" } else { "off" }
    }
}

impl Preferences {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, preference: Preference) -> Option<&str> {
        self.0.get(preference.name()).map(String::as_str)
    }

    pub fn set(&mut self, preference: Preference, value: &str) {
        self.0.insert(preference.name().into(), value.into());
    }

    /// `None` if the player has never touched it.
    pub fn switch(&self, switch: Switch) -> Option<bool> {
        let value = self.get(Preference::Switch(switch))?;
        Some(value == Switch::value(true))
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.switch(switch) == Some(true)
    }

    /// Those of `other` win.
    pub fn with(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    pub(super) fn for_every_command(&self) -> Self {
        let mut kept = Self::default();
        for preference in Preference::FOR_EVERY_COMMAND {
            if let Some(value) = self.get(preference) {
                kept.set(preference, value);
            }
        }
        kept
    }
}
