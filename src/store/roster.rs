//! Who plays here. One player can be several rows: those that were joined, and those of the same
//! name that were made on other computers. That is worked out here and never stored, so the order
//! in which copies were merged cannot matter.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use rusqlite::{Connection, Result};

use super::connection::rows;
use super::ids::{Id, Moment, PlayerId, UNNAMED};
use super::name::{Name, key};
use super::values::text;

/// With a hash after it, this is too long to be anyone's name.
const ERASED: &str = "(erased) ";

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct PlayerRow {
    pub id: PlayerId,
    pub name: String,
    pub named_at: Moment,
    /// Each name that it has had, hashed, and from when until when.
    held: Vec<(String, Range<Moment>)>,
    joined_to: Option<PlayerId>,
    is_removed: bool,
    removed_at: Moment,
    pub is_erased: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    /// The first has the name. There is always one.
    pub(super) own: Vec<PlayerRow>,
    pub(super) joined: Vec<PlayerRow>,
}

#[derive(Default)]
pub struct Roster {
    /// In alphabetical order, with those who were removed or erased.
    pub(super) all: Vec<Player>,
}

/// All that is kept of an erased player's name: enough to know it on another computer's copy.
pub(super) fn hashed(name: &str) -> String {
    if name.starts_with(ERASED) {
        return name.into();
    }
    format!("{ERASED}{:016x}", PlayerId::of([key(name)]).0)
}

impl Player {
    pub(super) fn new(id: PlayerId, name: &Name) -> Self {
        Self::of_row(PlayerRow {
            id,
            name: name.as_str().into(),
            ..PlayerRow::default()
        })
    }

    fn of_row(row: PlayerRow) -> Self {
        Self {
            own: vec![row],
            joined: Vec::new(),
        }
    }

    pub fn name(&self) -> &str {
        &self.own[0].name
    }

    pub fn id(&self) -> PlayerId {
        self.own[0].id
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &PlayerRow> {
        self.own.iter().chain(&self.joined)
    }

    pub(super) fn ids_of(player: Option<&Self>) -> Vec<PlayerId> {
        match player {
            Some(player) => player.rows().map(|row| row.id).collect(),
            None => vec![UNNAMED],
        }
    }

    /// Each once.
    pub fn joined_names(&self) -> Vec<Name> {
        let mut seen = HashSet::from([key(self.name())]);
        let rows = self.joined.iter().filter(|row| seen.insert(key(&row.name)));
        rows.flat_map(|row| Name::new(&row.name)).collect()
    }

    pub fn is_removed(&self) -> bool {
        self.removed_at().is_some()
    }

    /// The latest change counts, on whichever computer it was made.
    fn removed_at(&self) -> Option<Moment> {
        let latest = self
            .own
            .iter()
            .max_by_key(|row| (row.is_erased, row.removed_at))?;
        (latest.is_removed || latest.is_erased).then_some(latest.removed_at)
    }

    pub(super) fn is_erased(&self) -> bool {
        self.own.iter().any(|row| row.is_erased)
    }

    fn was_called(&self, name: &str) -> bool {
        let mut held = self.rows().flat_map(|row| &row.held);
        held.any(|(former, _)| *former == hashed(name))
    }

    /// Whether both had one name at the same time, which can happen only on two computers.
    fn was_a_namesake_of(&self, other: &Self) -> bool {
        let [ours, theirs] =
            [self, other].map(|player| player.own.iter().flat_map(|row| &row.held));
        ours.into_iter().any(|(name, time)| {
            let mut same = theirs.clone().filter(|(theirs, _)| theirs == name);
            same.any(|(_, their_time)| {
                let removals = [self, other].into_iter().flat_map(Self::removed_at);
                time.start.max(their_time.start)
                    < removals.fold(time.end.min(their_time.end), Moment::min)
            })
        })
    }
}

impl Roster {
    pub(super) fn read(db: &Connection) -> Result<Self> {
        let mut rows = player_rows(db)?;
        rows.sort_by_key(|row| (row.named_at, row.id));
        let links: HashMap<PlayerId, Option<PlayerId>> =
            rows.iter().map(|row| (row.id, row.joined_to)).collect();
        let (own, joined): (Vec<_>, Vec<_>) = rows
            .into_iter()
            .partition(|row| root(row.id, &links) == row.id);
        let mut all = namesakes_together(own);
        for row in joined {
            let is_theirs = |own: &PlayerRow| own.id == root(row.id, &links);
            if let Some(player) = all
                .iter_mut()
                .find(|player| player.own.iter().any(is_theirs))
            {
                player.joined.push(row);
            }
        }
        // Émile goes among the E's.
        all.sort_by_cached_key(|player| deunicode::deunicode(player.name()).to_lowercase());
        Ok(Self { all })
    }

    /// Without those who were removed.
    pub fn players(&self) -> Vec<Player> {
        self.all
            .iter()
            .filter(|player| !player.is_removed())
            .cloned()
            .collect()
    }

    pub fn removed(mut self) -> Vec<Player> {
        self.all
            .retain(|player| player.is_removed() && !player.is_erased());
        self.all
    }

    /// The latest of that name, even if they were removed.
    pub fn called(&self, name: &Name) -> Option<Player> {
        let namesakes = self
            .all
            .iter()
            .filter(|player| !player.is_erased() && key(player.name()) == key(name.as_str()));
        namesakes
            .max_by_key(|player| (!player.is_removed(), player.own[0].named_at))
            .cloned()
    }

    /// A former name still leads to its player, so a script outlives a renaming.
    pub fn once_called(&self, name: &Name) -> Option<Player> {
        let by_former_name = || {
            self.all
                .iter()
                .find(|player| player.was_called(name.as_str()))
                .cloned()
        };
        self.called(name).or_else(by_former_name)
    }

    /// Whoever has that row now, unless they were removed.
    pub fn with_id(&self, id: PlayerId) -> Option<Player> {
        self.players()
            .into_iter()
            .find(|player| player.rows().any(|row| row.id == id))
    }
}

fn player_rows(db: &Connection) -> Result<Vec<PlayerRow>> {
    let query = "SELECT * FROM player JOIN name ON name.player = id WHERE id != 0 ORDER BY id, given_at DESC, name";
    let named = rows(db, query, [], |row| {
        let name = text(row, "name")?;
        let named_at = row.get("given_at")?;
        Ok(PlayerRow {
            id: row.get("id")?,
            held: vec![(hashed(&name), named_at..Moment::LATEST)],
            name,
            named_at,
            joined_to: row.get("joined_to")?,
            is_removed: row.get("is_removed")?,
            removed_at: row.get("removed_at")?,
            is_erased: row.get("is_erased")?,
        })
    })?;
    let mut players: Vec<PlayerRow> = Vec::new();
    for row in named {
        match players.last_mut() {
            Some(player) if player.id == row.id => {
                let until = player.held[player.held.len() - 1].1.start;
                player.held.push((hashed(&row.name), row.named_at..until));
            }
            _ => players.push(row),
        }
    }
    Ok(players)
}

/// The row that this one was joined to in the end.
fn root(id: PlayerId, links: &HashMap<PlayerId, Option<PlayerId>>) -> PlayerId {
    let mut passed = vec![id];
    let mut last = id;
    while let Some(next) = links[&last].filter(|next| links.contains_key(next)) {
        // Two computers can each have joined one to the other.
        if let Some(start) = passed.iter().position(|&each| each == next) {
            return passed[start..].iter().copied().min().unwrap_or(next);
        }
        passed.push(next);
        last = next;
    }
    last
}

/// The rows come in the order that they were last named. Of two different names, the later counts.
fn namesakes_together(rows: Vec<PlayerRow>) -> Vec<Player> {
    let mut players: Vec<Player> = Vec::new();
    for row in rows {
        let new = Player::of_row(row.clone());
        match players.iter_mut().find(|each| each.was_a_namesake_of(&new)) {
            Some(player) if key(player.name()) == key(&row.name) => player.own.push(row),
            Some(player) => {
                for (_, time) in player.own.iter_mut().flat_map(|earlier| &mut earlier.held) {
                    time.end = time.end.min(row.named_at);
                }
                player.own.insert(0, row);
            }
            None => players.push(new),
        }
    }
    players
}
