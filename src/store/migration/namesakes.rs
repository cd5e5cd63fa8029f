//! Version 1 took two rows for one pupil if they had ever had one name at the same time, and gave
//! both the later name and the later removal. Now they must have one name today, so this writes into
//! each row what version 1 showed for it.

use std::ops::Range;

use rusqlite::{Connection, Result};

use crate::store::connection::{execute, rows};
use crate::store::ids::{Moment, PlayerId};
use crate::store::name::key;
use crate::store::players::give_name;
use crate::store::roster::Joins;

struct Row {
    id: PlayerId,
    /// This is the row's latest name, and when that was given.
    name: (String, Moment),
    /// Each name that it has had, and from when until when.
    held: Vec<(String, Range<Moment>)>,
    /// When it was last removed or brought back, and which of the two that was.
    removal: (Moment, bool),
}

pub fn write_out(db: &Connection) -> Result<()> {
    let mut pupils: Vec<Vec<Row>> = Vec::new();
    for row in unjoined_rows(db)? {
        match pupils.iter_mut().find(|pupil| were_namesakes(pupil, &row)) {
            Some(pupil) if key(&pupil[0].name.0) == key(&row.name.0) => pupil.push(row),
            Some(pupil) => {
                for (_, time) in pupil.iter_mut().flat_map(|earlier| &mut earlier.held) {
                    time.end = time.end.min(row.name.1);
                }
                pupil.insert(0, row);
            }
            None => pupils.push(vec![row]),
        }
    }
    for pupil in &pupils {
        let ((name, named_at), (removed_at, is_removed)) = (&pupil[0].name, removal_of(pupil));
        for row in pupil {
            if key(&row.name.0) != key(name) {
                give_name(db, row.id, name, named_at.plus(1))?;
            }
            let update = "UPDATE player SET is_removed = ?, removed_at = ? WHERE id = ?";
            execute(db, update, (is_removed, removed_at, row.id))?;
        }
    }
    Ok(())
}

fn removal_of(pupil: &[Row]) -> (Moment, bool) {
    pupil
        .iter()
        .map(|row| row.removal)
        .max()
        .unwrap_or_default()
}

fn were_namesakes(pupil: &[Row], other: &Row) -> bool {
    let removals = [removal_of(pupil), other.removal]
        .map(|(at, is_removed)| if is_removed { at } else { Moment::LATEST });
    pupil.iter().flat_map(|row| &row.held).any(|(name, ours)| {
        let mut same = other.held.iter().filter(|(theirs, _)| theirs == name);
        same.any(|(_, theirs)| {
            ours.start.max(theirs.start)
                < removals
                    .into_iter()
                    .fold(ours.end.min(theirs.end), Moment::min)
        })
    })
}

/// Returns the players who were never joined, in the order in which they were last named.
fn unjoined_rows(db: &Connection) -> Result<Vec<Row>> {
    let query =
        "SELECT id, removed_at, is_removed FROM player WHERE id IN (SELECT player FROM name)";
    let players: Vec<(PlayerId, Moment, bool)> = rows(db, query, [], |row| row.try_into())?;
    let joins = Joins::read(db)?;
    let mut unjoined = Vec::new();
    for (id, removed_at, is_removed) in players
        .into_iter()
        .filter(|player| joins.owner(player.0) == Some(player.0))
    {
        let query = "SELECT name, given_at FROM name WHERE player = ? ORDER BY given_at DESC, name";
        let names: Vec<(String, Moment)> = rows(db, query, [id], |row| row.try_into())?;
        let (mut held, mut until) = (Vec::new(), Moment::LATEST);
        for (name, given_at) in &names {
            held.push((key(name), *given_at..until));
            until = *given_at;
        }
        unjoined.push(Row {
            id,
            name: names[0].clone(),
            held,
            removal: (removed_at, is_removed),
        });
    }
    unjoined.sort_by_key(|row| (row.name.1, row.id));
    Ok(unjoined)
}
