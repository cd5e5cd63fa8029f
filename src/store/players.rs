//! Adding and changing players. Each change says whether it was saved.

use rusqlite::{Connection, Result};

use super::connection::execute;
use super::database::{Store, UNNAMED};
use super::name::Name;
use super::roster::{Player, Roster};
use super::values::{Id, Moment, among, new_id};
use crate::language::tr;

impl Store {
    pub fn roster(&mut self) -> Roster {
        self.read(Roster::read)
    }

    /// Among named players, a report must say that it is the unnamed one's.
    pub fn name_for_reports(&mut self) -> Option<String> {
        match self.player() {
            Some(player) => Some(player.name().into()),
            None => (!self.roster().players().is_empty()).then(|| tr!("No name")),
        }
    }

    /// Whoever has or had the name, or else a player who is not stored.
    pub fn find_player(&mut self, name: &Name) -> Player {
        self.roster()
            .once_called(name)
            .unwrap_or_else(|| Player::new(new_id(), name))
    }

    /// The same, but a new player is added, and one who was removed is brought back.
    pub fn enroll(&mut self, name: &Name) -> Player {
        match self.roster().once_called(name) {
            Some(player) => player.is_removed() && self.bring_back(&player),
            None => self.add_player(name),
        };
        self.find_player(name)
    }

    /// Whoever was last chosen at the menu.
    pub fn chosen_player(&mut self) -> Option<Player> {
        let id = self.settings_of(&[UNNAMED]).get("chosen")?.parse().ok()?;
        self.roster().with_id(id)
    }

    pub fn choose_player(&mut self, player: Option<Player>) {
        self.switch_to(player);
        self.set(UNNAMED, "chosen", &self.player_id().to_string());
    }

    pub fn add_player(&mut self, name: &Name) -> bool {
        self.write(|db, now| insert(db, new_id(), name.as_str(), now))
    }

    pub fn rename_player(&mut self, player: &Player, name: &Name) -> bool {
        self.write(|db, now| {
            for row in &player.own {
                give_name(db, row.id, name.as_str(), now)?;
            }
            Ok(())
        })
    }

    pub fn remove_players(&mut self, players: &[Player]) -> bool {
        self.write(|db, now| set_removed(db, &own_ids(players), true, now))
    }

    pub fn bring_back(&mut self, player: &Player) -> bool {
        self.write(|db, now| set_removed(db, &own_ids([player]), false, now))
    }

    pub fn join_players(&mut self, from: &Player, into: &Player) -> bool {
        self.write(|db, now| {
            // After a merge, `into` may itself be marked as joined to `from`.
            set_joined(db, &own_ids([into]), None, now)?;
            set_joined(db, &own_ids([from]), Some(into.id()), now)?;
            set_removed(db, &own_ids([into]), false, now)
        })
    }
}

fn own_ids<'a>(players: impl IntoIterator<Item = &'a Player>) -> Vec<Id> {
    let rows = players.into_iter().flat_map(|player| &player.own);
    rows.map(|row| row.id).collect()
}

pub fn insert(db: &Connection, id: Id, name: &str, now: Moment) -> Result<()> {
    let insert = "INSERT OR IGNORE INTO player (id, removed_at) VALUES (?, ?)";
    execute(db, insert, [id, now])?;
    give_name(db, id, name, now)
}

pub fn give_name(db: &Connection, id: Id, name: &str, now: Moment) -> Result<()> {
    execute(db, "REPLACE INTO name VALUES (?, ?, ?)", (id, name, now))
}

pub fn set_removed(db: &Connection, ids: &[Id], is_removed: bool, now: Moment) -> Result<()> {
    let update = "UPDATE player SET is_removed = ?, removed_at = ? WHERE id IN ";
    execute(db, &(update.to_owned() + &among(ids)), (is_removed, now))
}

pub fn set_joined(db: &Connection, ids: &[Id], to: Option<Id>, now: Moment) -> Result<()> {
    let update = "UPDATE player SET joined_to = ?, joined_at = ? WHERE id IN ";
    execute(db, &(update.to_owned() + &among(ids)), (to, now))
}
