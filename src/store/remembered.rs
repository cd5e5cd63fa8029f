//! The settings that the menu remembers for a player.

use std::collections::BTreeMap;

use super::folder::{File, Store};

impl Store {
    /// The latest value of each setting.
    pub fn remembered(&mut self) -> BTreeMap<String, String> {
        let pair =
            |fields: &[&str]| Some((fields.first()?.to_string(), fields.get(1)?.to_string()));
        self.rows(File::Settings, pair).into_iter().collect()
    }

    /// The settings that hold for every command that a person types, and not just for the menu.
    /// With no player named, those of whoever last used the menu hold too.
    pub fn remembered_for_every_command(&mut self) -> BTreeMap<String, String> {
        let mut settings = self.remembered();
        if self.player().is_none()
            && let Some(last) = self.roster().chosen()
        {
            self.switch_to(Some(last));
            settings.extend(self.remembered());
            self.switch_to(None);
        }
        settings.retain(|setting, _| ["screen-reader", "language"].contains(&setting.as_str()));
        settings
    }

    pub fn remember(&mut self, setting: &str, value: &str) {
        self.append_row(File::Settings, &[setting, value]);
    }
}
