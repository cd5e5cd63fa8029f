//! Which of the bank's words a player has had, so that none comes again until all are used up.

use foldhash::HashSet;
use rusqlite::{Connection, OptionalExtension, Result, params};

use super::database::Store;
use super::ids::PlayerId;

impl Store {
    /// Their fingerprints.
    pub fn dealt(&mut self) -> HashSet<u32> {
        let player = self.player_id();
        self.read(|db| read(db, player))
    }

    /// These are used up, and may all come again. That is saved with the next round.
    pub fn deal_again(&mut self, fingerprints: HashSet<u32>) {
        self.to_deal_again = fingerprints;
    }
}

pub fn add(
    db: &Connection,
    player: PlayerId,
    fingerprint: u32,
    again: &HashSet<u32>,
) -> Result<()> {
    let mut dealt = read(db, player)?;
    dealt.retain(|each| !again.contains(each));
    dealt.insert(fingerprint);
    write(db, player, &dealt)
}

fn read(db: &Connection, player: PlayerId) -> Result<HashSet<u32>> {
    let query = "SELECT dealt FROM deck WHERE player = ?";
    let bytes: Option<Vec<u8>> = db.query_row(query, [player], |row| row.get(0)).optional()?;
    let bytes = bytes.unwrap_or_default();
    Ok(bytes
        .as_chunks()
        .0
        .iter()
        .map(|&four| u32::from_le_bytes(four))
        .collect())
}

pub fn write(db: &Connection, player: PlayerId, dealt: &HashSet<u32>) -> Result<()> {
    let bytes: Vec<u8> = dealt.iter().flat_map(|each| each.to_le_bytes()).collect();
    db.execute("REPLACE INTO deck VALUES (?, ?)", params![player, bytes])
        .map(drop)
}
