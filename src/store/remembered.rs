//! What the `Store` remembers for the menu: settings, players and recent lists.

use std::collections::{BTreeMap, HashSet};

use super::folder::{File, Store};
use super::{ListFile, Player};

impl Store {
    fn pairs(&mut self, file: File) -> Vec<(String, String)> {
        self.rows(file, |fields| {
            Some((fields.first()?.to_string(), fields.get(1)?.to_string()))
        })
    }

    /// The latest value of each setting.
    pub fn remembered(&mut self) -> BTreeMap<String, String> {
        self.pairs(File::Settings).into_iter().collect()
    }

    pub fn remember(&mut self, setting: &str, value: &str) {
        self.append_row(File::Settings, &[setting, value]);
    }

    /// Each once, spelled as when they first played.
    pub fn players(&mut self) -> Vec<Player> {
        let mut players = Vec::new();
        for (_, name) in self.pairs(File::Players) {
            let player = Player::named(&name).ok();
            players.extend(player.filter(|player| !players.contains(player)));
        }
        players
    }

    /// Returns the player as the store spells them.
    pub fn enroll(&mut self, player: &Player) -> Player {
        let known = self.players().into_iter().find(|known| known == player);
        if known.is_none() {
            self.append_row(File::Players, &["new", player.name()]);
        }
        known.unwrap_or_else(|| player.clone())
    }

    /// Whoever was last chosen at the menu.
    pub fn remembered_player(&mut self) -> Option<Player> {
        let events = self.pairs(File::Players);
        let (_, name) = events.into_iter().rfind(|(event, _)| event == "chosen")?;
        Player::named(&name).ok()
    }

    pub fn remember_player(&mut self) {
        let name = self.player().map_or("", Player::name).to_owned();
        self.append_row(File::Players, &["chosen", &name]);
    }

    /// Latest first, each file once.
    pub fn recent_lists(&mut self, most: usize) -> Vec<ListFile> {
        let mut files = self.rows(File::Lists, |fields| ListFile::parse(fields));
        let mut seen = HashSet::new();
        files.reverse();
        files.retain(|file| {
            seen.len() < most && file.path.is_file() && seen.insert(file.path.clone())
        });
        files
    }

    pub fn remember_list(&mut self, file: &ListFile) {
        let fields = file.fields();
        let is_latest =
            self.recent_lists(1).first().map(ListFile::fields).as_ref() == Some(&fields);
        if file.path.is_file() && !is_latest && !fields.concat().contains(char::is_control) {
            self.append_row(File::Lists, &fields);
        }
    }
}
