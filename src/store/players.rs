//! Adding and changing players.

use rusqlite::{Connection, Result};

use super::connection::{execute, stamp};
use super::database::{Saved, Store};
use super::ids::{Id, Moment, PlayerId, UNNAMED, among};
use super::name::{Name, key};
use super::preferences::Preferences;
use super::roster::{Player, Roster};
use super::settings::ComputerSetting;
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
            .unwrap_or_else(|| Player::new(PlayerId::random(), name))
    }

    /// The same as `find_player`, but a new player is added, as soon as the disk allows.
    pub fn enroll(&mut self, name: &Name) -> Player {
        let player = self.find_player(name);
        if self.roster().once_called(name).is_none() {
            let (id, name) = (player.id(), name.clone());
            self.owed
                .push(Box::new(move |db, now| insert(db, id, name.as_str(), now)));
            let _plays_on_unsaved = self.write(|_, _| Ok(()));
        }
        player
    }

    /// Whoever was last chosen at the menu.
    pub fn chosen_player(&mut self) -> Option<Player> {
        let id = PlayerId(
            self.computer_setting(ComputerSetting::LastPlayer)?
                .parse()
                .ok()?,
        );
        self.roster()
            .with_id(id)
            .filter(|player| !player.is_removed())
            .cloned()
    }

    /// Returns the preferences that hold outside the menu. With no player named, those of whoever
    /// last used the menu hold too.
    pub fn preferences_for_every_command(&mut self) -> Preferences {
        let mut preferences = self.preferences();
        if self.player().is_none()
            && let Some(last) = self.chosen_player()
        {
            preferences = preferences.with(self.preferences_of(Some(&last)));
        }
        preferences.for_every_command()
    }

    pub fn choose_player(&mut self, player: Option<Player>) {
        self.switch_to(player);
        let _plays_on_unsaved = self.set(
            &[UNNAMED],
            ComputerSetting::LastPlayer.name(),
            &self.player_id().to_string(),
        );
    }

    pub fn add_player(&mut self, name: &Name) -> Saved {
        self.write(|db, now| insert(db, PlayerId::random(), name.as_str(), now))
    }

    pub fn rename_player(&mut self, player: &Player, name: &Name) -> Saved {
        self.write(|db, now| {
            let ids = own_ids([player]);
            let latest = format!(
                "SELECT max(given_at) FROM name WHERE player IN {}",
                among(&ids)
            );
            let now = stamp(db, now, &latest, [])?;
            ids.into_iter()
                .try_for_each(|id| give_name(db, id, name.as_str(), now))
        })
    }

    pub fn remove_players(&mut self, players: &[Player]) -> Saved {
        self.write(|db, now| set_removed(db, &own_ids(players), true, now))
    }

    pub fn bring_back(&mut self, player: &Player) -> Saved {
        self.write(|db, now| set_removed(db, &own_ids([player]), false, now))
    }

    pub fn join_players(&mut self, from: &Player, into: &Player) -> Saved {
        self.write(|db, now| {
            // After a merge, `into` may itself be marked as joined to `from`.
            set_joined(db, &own_ids([into]), None, now)?;
            set_joined(db, &own_ids([from]), Some(into.id()), now)?;
            set_removed(db, &own_ids([into]), false, now)
        })
    }

    /// What was played under that name before it was joined goes with it.
    pub fn part_name(&mut self, player: &Player, name: &Name) -> Saved {
        let rows = player
            .joined
            .iter()
            .filter(|row| key(&row.name) == key(name.as_str()));
        let ids: Vec<PlayerId> = rows.map(|row| row.id).collect();
        self.write(|db, now| set_joined(db, &ids, None, now))
    }
}

fn own_ids<'a>(players: impl IntoIterator<Item = &'a Player>) -> Vec<PlayerId> {
    let rows = players.into_iter().flat_map(|player| &player.own);
    rows.map(|row| row.id).collect()
}

pub fn insert(db: &Connection, id: PlayerId, name: &str, now: Moment) -> Result<()> {
    let insert = "INSERT OR IGNORE INTO player (id, removed_at) VALUES (?, ?)";
    execute(db, insert, (id, now))?;
    give_name(db, id, name, now)
}

pub fn give_name(db: &Connection, id: PlayerId, name: &str, now: Moment) -> Result<()> {
    execute(db, "REPLACE INTO name VALUES (?, ?, ?)", (id, name, now))
}

pub fn set_removed(db: &Connection, ids: &[PlayerId], is_removed: bool, now: Moment) -> Result<()> {
    let ids = among(ids);
    let now = stamp(
        db,
        now,
        &format!("SELECT max(removed_at) FROM player WHERE id IN {ids}"),
        [],
    )?;
    execute(
        db,
        &format!("UPDATE player SET is_removed = ?, removed_at = ? WHERE id IN {ids}"),
        (is_removed, now),
    )
}

pub fn set_joined(
    db: &Connection,
    ids: &[PlayerId],
    to: Option<PlayerId>,
    now: Moment,
) -> Result<()> {
    let update = "UPDATE player SET joined_to = ?, joined_at = max(?, joined_at + 1) WHERE id IN ";
    execute(db, &(update.to_owned() + &among(ids)), (to, now))
}
