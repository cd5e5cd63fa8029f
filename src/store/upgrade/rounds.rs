//! history.tsv has the finished rounds, spelling.tsv their wrong spellings, unfinished/ a file for
//! each other round, and dealt.txt the deck.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use foldhash::HashSet;
use rusqlite::{Connection, params};

use super::files::{Files, TORN, content, decoded, either, paths_in, start_of};
use super::lists::{OldLists, Played};
use super::players::Folder;
use crate::import::Options;
use crate::language::Language;
use crate::rules::text::{clean, identity};
use crate::rules::{Accents, Difficulty, Entry, MAX_LIVES, Round, Settings};
use crate::store::connection::Problem;
use crate::store::history::{self, Finished};
use crate::store::ids::{Id, Moment, RoundId};
use crate::store::saved_mode::SavedMode;
use crate::store::saved_round::{ListPlace, SavedRound, Source, replay};
use crate::store::{deck, rounds};
use crate::words::{BANKS, fingerprint};

/// Leaves room for test answers between two rounds.
const BETWEEN_ROUNDS: i64 = 10_000;

/// Returns each finished round with its moment.
pub fn upgrade(
    folder: &Folder,
    lists: &mut OldLists,
    files: &mut Files,
    db: &Connection,
) -> Result<Vec<(Finished, Moment)>, Problem> {
    let [history_path, spelling_path] =
        ["history.tsv", "spelling.tsv"].map(|name| folder.path.join(name));
    let mut history = content(&history_path)?;
    let mut spelling = content(&spelling_path)?;
    let mut unfinished = Vec::new();
    for path in paths_in(&folder.path.join("unfinished")) {
        match files.rows(&path, Line::parse)?.pop() {
            Some(Line::Round(saved, source)) => unfinished.push((path, saved, source)),
            Some(Line::Counting([for_history, for_spelling])) => {
                add_if_missing(&mut history, for_history);
                add_if_missing(&mut spelling, for_spelling);
            }
            None => {}
        }
    }
    let mut finished = files.lines(&history_path, &history, parse_finished);
    add_spellings(
        &mut finished,
        files.lines(&spelling_path, &spelling, parse_spelling),
    );
    let finished = save_finished(folder, finished, db)?;
    let mut moment = finished
        .last()
        .map_or(Moment::EARLIEST, |(_, moment)| *moment);
    for (path, mut saved, source) in unfinished {
        saved.id = RoundId::of([
            &folder.player.to_string(),
            path.file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .as_ref(),
        ]);
        saved.source = parse_source(&source, &finished, lists, db)?;
        moment = moment.plus(BETWEEN_ROUNDS);
        rounds::write(db, folder.player, &saved, moment)?;
    }
    deck::write(db, folder.player, &dealt(&folder.path, files)?)?;
    Ok(finished)
}

fn save_finished(
    folder: &Folder,
    rounds: Vec<Finished>,
    db: &Connection,
) -> rusqlite::Result<Vec<(Finished, Moment)>> {
    let mut saved = Vec::new();
    let mut moment = Moment::EARLIEST;
    let mut insert = db.prepare(
        "INSERT INTO round (id, player, mode, difficulty, lives, word, word_key, category, changed_at)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )?;
    for round in rounds {
        moment = start_of(round.day).max(moment).plus(BETWEEN_ROUNDS);
        let id = RoundId::of([
            &folder.player.to_string(),
            &moment.to_string(),
            &round.word,
            &round.trail,
        ]);
        insert.execute(params![
            id,
            folder.player,
            round.mode.to_string(),
            round.difficulty.name(),
            round.lives,
            round.word,
            identity(&round.word),
            round.category,
            moment
        ])?;
        history::finish(db, id, &round)?;
        saved.push((round, moment));
    }
    Ok(saved)
}

fn parse_finished(fields: &[&str]) -> Option<Finished> {
    let [
        day,
        mode,
        difficulty,
        lives,
        category,
        word,
        trail,
        help,
        result,
    ] = *fields
    else {
        return None;
    };
    let helped = either(help, "helped", "alone")?;
    let won = either(result, "won", "lost")?;
    Some(Finished {
        stars: None,
        score: None,
        shows_clue: false,
        day: day.parse().ok()?,
        mode: SavedMode::parse(mode),
        difficulty: Difficulty::named(difficulty)?,
        lives: parse_lives(lives)?,
        is_in_record: true,
        bank: Language::english().code().into(),
        category: category.into(),
        word: word.into(),
        trail: trail.into(),
        helped,
        won,
        // Until spelling.tsv says otherwise, all help counts as a hint.
        is_clean: won && !helped,
        misspellings: Vec::new(),
    })
}

fn parse_lives(field: &str) -> Option<u8> {
    field
        .parse()
        .ok()
        .filter(|lives| (1..=MAX_LIVES).contains(lives))
}

/// The word, whether its round was clean, and its wrong spellings.
type Spelling = (String, bool, Vec<String>);

fn parse_spelling(fields: &[&str]) -> Option<Spelling> {
    let [word, result, misspellings @ .., "."] = fields else {
        return None;
    };
    let misspellings = misspellings.iter().map(|typed| clean(typed)).collect();
    Some((
        identity(word),
        either(result, "clean", "missed")?,
        misspellings,
    ))
}

/// That file came later than the history, so a word's lines there are of its latest rounds.
fn add_spellings(rounds: &mut [Finished], spellings: Vec<Spelling>) {
    let mut of_word: HashMap<String, Vec<Spelling>> = HashMap::new();
    for spelling in spellings {
        of_word
            .entry(spelling.0.clone())
            .or_default()
            .push(spelling);
    }
    for round in rounds
        .iter_mut()
        .rev()
        .filter(|round| round.mode.counts_for_player())
    {
        if let Some((_, is_clean, misspellings)) =
            of_word.get_mut(&identity(&round.word)).and_then(Vec::pop)
        {
            (round.is_clean, round.misspellings) = (is_clean, misspellings);
        }
    }
}

/// A line of an unfinished round's file. The last sound one counts.
enum Line {
    /// A round comes with its source, which is still to be parsed.
    Round(Box<SavedRound>, String),
    /// It had ended, and the game was killed. These are its lines for the history and the
    /// spellings, each with the size that its file had before.
    Counting([(String, usize); 2]),
}

impl Line {
    fn parse(fields: &[&str]) -> Option<Self> {
        if let ["counting", history, history_size, spelling, spelling_size] = *fields {
            let line = |line: &str, size: &str| Some((decoded(line)?, size.parse().ok()?));
            return Some(Self::Counting([
                line(history, history_size)?,
                line(spelling, spelling_size)?,
            ]));
        }
        let fields = in_format_3(fields)?;
        let (head, moves) = fields.split_first_chunk()?;
        let [
            _,
            bank,
            mode,
            difficulty,
            lives,
            accents,
            clue,
            source,
            entry,
        ] = *head;
        let mode = SavedMode::parse(mode);
        let settings = Settings {
            is_vocabulary: mode == SavedMode::List,
            lives: parse_lives(lives)?,
            accents: Accents::exact_if(either(accents, "exact", "folded")?),
            shows_clue: either(clue, "shown", "hidden")?,
            alphabet: &Language::coded(bank)?.alphabet,
            ..Settings::at(Difficulty::named(difficulty)?)
        };
        let entry = decoded(entry)?;
        let [secret, category, clue] = entry.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let mut round = Round::new(Entry::new(secret, category, clue).ok()?, settings);
        for typed in moves {
            replay(&clean(typed), &mut round);
        }
        Some(Self::Round(
            SavedRound::new(round, mode).into(),
            decoded(source)?,
        ))
    }
}

/// Formats 1 and 2 start with the mode, and were played in English.
fn in_format_3<'a>(fields: &[&'a str]) -> Option<Vec<&'a str>> {
    let mut fields = fields.to_vec();
    if fields.first()?.starts_with(char::is_numeric) {
        return Some(fields);
    }
    // Format 1 had no fields for the clue and the source, and showed only a person's own clue.
    if either(fields.get(4)?, "shown", "hidden").is_none() {
        let is_shown = fields[0] == "challenge" || fields[0].starts_with("friend ");
        fields.splice(4..4, [if is_shown { "shown" } else { "hidden" }, ""]);
    }
    fields.splice(0..0, ["1", "en"]);
    Some(fields)
}

fn add_if_missing(file: &mut String, (line, size): (String, usize)) {
    let mut later = file.get(size..).unwrap_or_default().lines();
    if !line.is_empty() && !later.any(|written| written.trim_end_matches(TORN) == line) {
        let torn = if file.ends_with('\n') { "" } else { TORN };
        file.extend([torn, "\n", &line, "\n"]);
    }
}

/// A category of the bank; or a list, the rounds played before it was begun, and a place in it.
fn parse_source(
    source: &str,
    finished: &[(Finished, Moment)],
    lists: &mut OldLists,
    db: &Connection,
) -> Result<Source, Problem> {
    let fields: Vec<&str> = source.split_terminator('\0').collect();
    let Some((played, [since, place])) = fields
        .split_last_chunk()
        .and_then(|(list, last)| Some((Played::parse(list)?, last)))
    else {
        return Ok(Source {
            category: fields.first().map(|name| clean(name)),
            list: None,
        });
    };
    let list = lists.find(&played.path, db)?;
    let before = finished.iter().take(since.parse().unwrap_or(0)).next_back();
    // The place was written as "1/3" or as "word 1 of 3".
    let mut numbers = place.split(['/', ' ']).flat_map(str::parse::<u32>);
    let mut next_number = || numbers.next().unwrap_or(1) as usize;
    let list = ListPlace {
        id: list.id,
        name: list.name().into(),
        reading: if played.reading == list.choices.reading {
            Options::default()
        } else {
            played.reading
        },
        since: before.map_or(Moment::EARLIEST, |(_, moment)| *moment),
        number: next_number(),
        total: next_number(),
    };
    Ok(Source {
        category: played.category,
        list: Some(list),
    })
}

/// The file has every word ever dealt. When one came again, its category had been used up.
fn dealt(folder: &Path, files: &mut Files) -> std::io::Result<HashSet<u32>> {
    let path = folder.join("dealt.txt");
    let history = files.lines(&path, &content(&path)?, |fields| {
        u32::from_str_radix(fields[0], 16).ok()
    });
    let mut dealt = HashSet::default();
    for bank in BANKS.iter().filter(|_| !history.is_empty()) {
        let texts: Vec<&str> = bank.texts().collect();
        for category in bank.categories {
            let own: BTreeSet<u32> = texts[category.numbers.clone()]
                .iter()
                .map(|text| fingerprint(text))
                .collect();
            let mut this_pass = BTreeSet::new();
            for &print in history.iter().filter(|print| own.contains(print)) {
                if !this_pass.insert(print) {
                    this_pass = BTreeSet::from([print]);
                }
            }
            dealt.extend(this_pass);
        }
    }
    Ok(dealt)
}
