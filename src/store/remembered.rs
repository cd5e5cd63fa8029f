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

    pub fn remember(&mut self, setting: &str, value: &str) {
        self.append_row(File::Settings, &[setting, value]);
    }
}
