//! Release 3.0 worked out a round's stars each time that it showed them. This stores what it showed,
//! for the rounds of that release and of all earlier ones.

use rusqlite::{Connection, Result, Row, params};

use crate::rules::Difficulty;
use crate::store::connection::rows;
use crate::store::history::Finished;
use crate::store::ids::RoundId;
use crate::store::{collection, rounds};
use crate::words::{BANKS, Bank, par_at_normal};

pub fn write_out(db: &Connection) -> Result<()> {
    let query = "SELECT * FROM round WHERE is_won AND day IS NOT NULL";
    let wins = rows(db, query, [], |row| {
        Ok((row.get::<_, RoundId>("id")?, result_of(db, row)?))
    })?;
    let mut update = db.prepare("UPDATE round SET bank = ?, stars = ?, score = ? WHERE id = ?")?;
    for (id, result) in wins {
        if let Some((bank, stars, score)) = result {
            update.execute(params![bank.language.code(), stars, score, id])?;
        }
    }
    collection::rebuild(db)
}

/// The bank, the stars and the score of a win, if its word is of a bank.
fn result_of(db: &Connection, row: &Row<'_>) -> Result<Option<(&'static Bank, u8, Option<i32>)>> {
    let win = Finished::read(row)?;
    let Some(bank) = bank_of(&win).filter(|_| win.mode.is_from_the_bank()) else {
        return Ok(None);
    };
    let par = par_at_normal(&win.word, &bank.language.alphabet);
    // Only a daily word needs a score, since its course can still be played.
    let mut score = None;
    if win.mode.day().is_some()
        && win.difficulty == Difficulty::Normal
        && let Some(mut saved) = rounds::read(db, row)?
    {
        saved.round.set_par(par);
        score = saved.round.score();
    }
    Ok(Some((bank, stars_of(&win, par), score)))
}

/// Release 1.0 did not store a round's bank, and a word can be in two. Its category tells which.
fn bank_of(win: &Finished) -> Option<&'static Bank> {
    let banks = BANKS
        .iter()
        .filter_map(|bank| Some((bank, bank.number_of(&win.word)?)));
    let likeliest = banks.max_by_key(|(bank, number)| {
        (
            bank.category_of(*number).name == win.category,
            bank.language.code() == win.bank,
        )
    });
    // A word that has since left its bank is still of that bank, if its category is.
    let former = || {
        BANKS.iter().find(|bank| {
            bank.language.code() == win.bank && bank.category_named(&win.category).is_some()
        })
    };
    likeliest.map(|(bank, _)| bank).or_else(former)
}

/// The rule of release 3.0, in which every level had the same par, and all help cost one star.
fn stars_of(win: &Finished, par: u8) -> u8 {
    if win.difficulty == Difficulty::Starter {
        return 0;
    }
    let stars = match win.misses().saturating_sub(par.into()) {
        0 => 3,
        1 | 2 => 2,
        _ => 1,
    };
    (stars - u8::from(win.helped)).max(1)
}
