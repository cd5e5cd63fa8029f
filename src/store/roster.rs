//! Who plays here. One pupil can be several rows: those that the teacher has joined, and those that
//! are on the menu under one name, which were made on different computers. That is worked out here
//! and never stored, so the order in which copies were merged cannot matter.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use rusqlite::{Connection, Result};

use super::connection::rows;
use super::ids::{Moment, PlayerId, UNNAMED};
use super::name::{Name, key};
use super::values::text;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct PlayerRow {
    pub id: PlayerId,
    pub name: String,
    pub named_at: Moment,
    former_names: Vec<String>,
    removed_at: Option<Moment>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    /// The first has the name. There is always one.
    pub(super) own: Vec<PlayerRow>,
    pub(super) joined: Vec<PlayerRow>,
}

#[derive(Default)]
pub struct Roster {
    /// These are all the players in alphabetical order, removed ones included.
    pub all: Vec<Player>,
}

impl Player {
    pub(super) fn new(id: PlayerId, name: &Name) -> Self {
        let row = PlayerRow {
            id,
            name: name.as_str().into(),
            ..PlayerRow::default()
        };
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

    pub fn is_removed(&self) -> bool {
        self.own[0].removed_at.is_some()
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &PlayerRow> {
        self.own.iter().chain(&self.joined)
    }

    pub(super) fn has_row(&self, id: PlayerId) -> bool {
        self.rows().any(|row| row.id == id)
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

    fn was_called(&self, name: &Name) -> bool {
        let mut names = self
            .rows()
            .flat_map(|row| row.former_names.iter().chain([&row.name]));
        names.any(|each| key(each) == key(name.as_str()))
    }
}

impl Roster {
    pub(super) fn read(db: &Connection) -> Result<Self> {
        let mut rows = player_rows(db)?;
        rows.sort_by_key(|row| (row.named_at, row.id));
        let joins = Joins::read(db)?;
        let by_id: HashMap<PlayerId, &PlayerRow> = rows.iter().map(|row| (row.id, row)).collect();
        // Rows that were removed together stay one pupil, apart from any later namesake.
        let mut pupils = BTreeMap::new();
        for row in &rows {
            let Some(root) = joins.owner(row.id).map(|id| by_id[&id]) else {
                continue;
            };
            let pupil = pupils.entry((key(&root.name), root.removed_at));
            let pupil = pupil.or_insert(Player {
                own: Vec::new(),
                joined: Vec::new(),
            });
            if row.id == root.id {
                pupil.own.push(row.clone());
            } else {
                pupil.joined.push(row.clone());
            }
        }
        let mut all: Vec<Player> = pupils.into_values().collect();
        // Émile goes among the E's.
        all.sort_by_cached_key(|player| deunicode::deunicode(player.name()).to_lowercase());
        Ok(Self { all })
    }

    /// Returns the players who are on the menu.
    pub fn players(&self) -> Vec<Player> {
        self.all
            .iter()
            .filter(|player| !player.is_removed())
            .cloned()
            .collect()
    }

    pub fn removed(&self) -> Vec<Player> {
        self.all
            .iter()
            .filter(|player| player.is_removed())
            .cloned()
            .collect()
    }

    /// The one on the menu, or else the one who was removed last.
    pub fn called(&self, name: &Name) -> Option<Player> {
        let namesakes = self
            .all
            .iter()
            .filter(|player| key(player.name()) == key(name.as_str()));
        namesakes
            .max_by_key(|player| player.own[0].removed_at.unwrap_or(Moment::LATEST))
            .cloned()
    }

    /// A former name still leads to its player, so a script outlives a renaming.
    pub fn once_called(&self, name: &Name) -> Option<Player> {
        let by_former_name = || {
            self.all
                .iter()
                .find(|player| player.was_called(name))
                .cloned()
        };
        self.called(name).or_else(by_former_name)
    }

    /// Whoever has that row now, even if they were removed.
    pub fn with_id(&self, id: PlayerId) -> Option<&Player> {
        self.all.iter().find(|player| player.has_row(id))
    }
}

/// An erased row has an empty name.
fn player_rows(db: &Connection) -> Result<Vec<PlayerRow>> {
    let query = "SELECT * FROM player LEFT JOIN name ON name.player = id WHERE id != 0 ORDER BY id, given_at DESC, name";
    let named = rows(db, query, [], |row| {
        Ok(PlayerRow {
            id: row.get("id")?,
            name: text(row, "name")?,
            named_at: row
                .get::<_, Option<Moment>>("given_at")?
                .unwrap_or_default(),
            former_names: Vec::new(),
            removed_at: row
                .get::<_, bool>("is_removed")?
                .then_some(row.get("removed_at")?),
        })
    })?;
    let mut players: Vec<PlayerRow> = Vec::new();
    for row in named {
        match players.last_mut() {
            Some(player) if player.id == row.id => player.former_names.push(row.name),
            _ => players.push(row),
        }
    }
    Ok(players)
}

/// Which row each row was joined to, and whether it still has a name. An erased row has none.
pub(super) struct Joins(HashMap<PlayerId, (Option<PlayerId>, bool)>);

impl Joins {
    pub fn read(db: &Connection) -> Result<Self> {
        let query = "SELECT id, joined_to, NOT is_erased AND id IN (SELECT player FROM name) FROM player WHERE id != 0";
        let joins = rows(db, query, [], |row| {
            Ok((row.get(0)?, (row.get(1)?, row.get(2)?)))
        })?;
        Ok(Self(joins.into_iter().collect()))
    }

    /// Whose this row's marks are: the last row with a name in its chain of joins. So erasing a stray
    /// name takes nothing from the pupil whom another computer joined it to.
    pub fn owner(&self, id: PlayerId) -> Option<PlayerId> {
        let mut chain = vec![id];
        while let Some(&(Some(next), _)) = self.0.get(chain.last()?) {
            // Two computers can each have joined one row to the other. The lowest id then owns both.
            if let Some(start) = chain.iter().position(|&each| each == next) {
                chain[start..].sort_by_key(|&each| Reverse(each));
                break;
            }
            chain.push(next);
        }
        chain
            .into_iter()
            .rfind(|each| matches!(self.0.get(each), Some((_, true))))
    }

    /// The erased rows whose marks are nobody's.
    pub fn ownerless(&self) -> Vec<PlayerId> {
        self.0
            .keys()
            .copied()
            .filter(|&id| self.owner(id).is_none())
            .collect()
    }
}
