//! Which words of the banks a player has won, and their best stars for each.

use foldhash::HashMap;
use rusqlite::{Connection, Result, params};

use super::database::Store;
use super::history::Finished;
use super::ids::{PlayerId, among};
use super::values::text;
use crate::rules::MOST_STARS;
use crate::words::{Bank, fingerprint};

pub const WORDS_TO_A_GOAL: usize = 10;

/// The best stars under each word's fingerprint. A word that was won only at starter has none.
type Stars = HashMap<u32, u8>;

/// The words that a player has won in one bank.
pub struct Collection {
    pub bank: &'static Bank,
    stars: Stars,
}

impl Collection {
    /// Returns the best stars for the entry with this number, or `None` if it has not been found.
    pub fn stars_of(&self, number: usize) -> Option<u8> {
        self.stars.get(&self.bank.fingerprint(number)).copied()
    }

    pub fn found_among(&self, numbers: &[usize]) -> usize {
        numbers
            .iter()
            .filter(|&&number| self.stars_of(number).is_some())
            .count()
    }

    /// A word stays found even if it has left the bank.
    pub fn found(&self) -> usize {
        self.stars.len()
    }

    pub fn stars(&self) -> usize {
        self.stars.values().copied().map(usize::from).sum()
    }

    pub fn words_with(&self, stars: u8) -> usize {
        self.stars.values().filter(|&&best| best == stars).count()
    }
}

/// Each tenth word that is found is a goal, since the whole bank is too far off to be one.
pub fn next_goal(found: usize) -> usize {
    (found + 1).next_multiple_of(WORDS_TO_A_GOAL)
}

impl Store {
    pub fn collection(&mut self, bank: &'static Bank) -> Collection {
        let players = self.player_ids();
        let stars = self.read(|db| read(db, &players, bank.language.code()));
        Collection { bank, stars }
    }
}

/// Adds the word of a round that has just ended, if that was a win of a bank's word.
pub fn add(db: &Connection, player: PlayerId, round: &Finished) -> Result<()> {
    let Some(won) = round.stars else {
        return Ok(());
    };
    let mut stars = read(db, &[player], &round.bank)?;
    keep_the_best(&mut stars, fingerprint(&round.word), won);
    write(db, player, &round.bank, &stars)
}

/// Works out every player's collection from the rounds.
pub fn rebuild(db: &Connection) -> Result<()> {
    let mut collections: HashMap<(PlayerId, String), Stars> = HashMap::default();
    let mut query = db.prepare(
        "SELECT player, bank, word, stars FROM round WHERE stars IS NOT NULL AND is_in_record",
    )?;
    let mut wins = query.query([])?;
    while let Some(win) = wins.next()? {
        let stars = collections
            .entry((win.get("player")?, text(win, "bank")?))
            .or_default();
        keep_the_best(stars, fingerprint(&text(win, "word")?), win.get("stars")?);
    }
    db.execute("DELETE FROM collection", [])?;
    for ((player, bank), stars) in collections {
        write(db, player, &bank, &stars)?;
    }
    Ok(())
}

fn keep_the_best(stars: &mut Stars, word: u32, won: u8) {
    let best = stars.entry(word).or_default();
    *best = won.max(*best);
}

fn read(db: &Connection, players: &[PlayerId], bank: &str) -> Result<Stars> {
    let query = format!(
        "SELECT words FROM collection WHERE player IN {} AND bank = ?",
        among(players)
    );
    let mut statement = db.prepare(&query)?;
    let mut rows = statement.query([bank])?;
    let mut stars = Stars::default();
    while let Some(row) = rows.next()? {
        let (words, _) = row.get_ref("words")?.as_blob()?.as_chunks::<5>();
        stars.reserve(words.len());
        for &[word @ .., won] in words {
            keep_the_best(&mut stars, u32::from_le_bytes(word), won.min(MOST_STARS));
        }
    }
    Ok(stars)
}

fn write(db: &Connection, player: PlayerId, bank: &str, stars: &Stars) -> Result<()> {
    let mut words = Vec::from_iter(stars);
    // The same rounds must give the same file, on any computer.
    words.sort();
    let mut bytes = Vec::new();
    for (word, best) in words {
        bytes.extend(word.to_le_bytes());
        bytes.push(*best);
    }
    db.execute(
        "REPLACE INTO collection VALUES (?, ?, ?)",
        params![player, bank, bytes],
    )
    .map(drop)
}
