//! An unfinished round as one line: its settings, its entry and its moves.

use data_encoding::BASE64;

use super::history::{clue_field, either, shows_clue};
use super::{SavedMode, Source};
use crate::language::Language;
use crate::rules::{
    Accents, Difficulty, Entry, Guess, Input, MAX_LIVES, Move, Round, Settings, key_of, text,
};

/// A round, with what its mode needs to take it up again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedRound {
    pub round: Round,
    pub mode: SavedMode,
    pub source: Source,
}

const SPELLED: &str = "/spelled ";

impl SavedRound {
    pub fn new(round: Round, mode: SavedMode) -> Self {
        Self {
            round,
            mode,
            source: Source::Bank(None),
        }
    }

    pub(super) fn is_partway_through_a_list(&self) -> bool {
        matches!(self.source, Source::List { place, .. } if place.number > 1)
    }

    /// The start of its line, which no move changes. Base 64 keeps a glance from spoiling the word.
    pub(super) fn head(&self) -> String {
        let (entry, settings) = (self.round.entry(), self.round.settings());
        let accents = match settings.accents {
            Accents::Exact => "exact",
            Accents::Folded => "folded",
        };
        let hidden = format!("{}\t{}\t{}", entry.text, entry.category, entry.clue);
        format!(
            "2\t{}\t{}\t{}\t{}\t{accents}\t{}\t{}\t{}\t",
            settings.letters.language,
            self.mode,
            settings.difficulty.name(),
            settings.lives,
            clue_field(settings.shows_clue),
            BASE64.encode(self.source.fields().join("\0").as_bytes()),
            BASE64.encode(hidden.as_bytes()),
        )
    }

    /// The moves are as they would be typed.
    pub(super) fn line_from(&self, head: &str) -> String {
        let mut line = head.to_owned();
        for each in self.round.moves() {
            line += &typed(each);
            line += "\t";
        }
        line + "."
    }

    /// Replays the moves through the rules, so that no file can make a round that could not happen.
    pub(super) fn parse(line: &str) -> Option<Self> {
        let fields = in_format_3(line.strip_suffix("\t.")?.split('\t').collect())?;
        let (head, moves) = fields.split_first_chunk()?;
        let [
            _edition,
            bank,
            mode,
            difficulty,
            lives,
            accents,
            clue,
            source,
            hidden,
        ] = *head;
        let is_allowed = |lives: &u8| (1..=MAX_LIVES).contains(lives);
        let settings = Settings {
            lives: lives.parse().ok().filter(is_allowed)?,
            accents: Accents::exact_if(either(accents, "exact", "folded")?),
            shows_clue: shows_clue(clue)?,
            letters: &Language::coded(bank)?.letters,
            ..Settings::at(Difficulty::named(difficulty)?)
        };
        let mut round = Round::new(entry(hidden)?, settings);
        for typed in moves {
            replay(typed, &mut round)?;
        }
        let source = decoded(source)?;
        let source: Vec<&str> = source.split_terminator('\0').collect();
        Some(Self {
            round,
            mode: SavedMode::parse(mode),
            source: Source::parse(&source),
        })
    }
}

/// Formats 1 and 2 start with the mode, and were played in English under the first edition of the
/// rules.
fn in_format_3(mut fields: Vec<&str>) -> Option<Vec<&str>> {
    if fields.first()?.starts_with(char::is_numeric) {
        return Some(fields);
    }
    // Format 1 had no fields for the clue and the source, and showed only a clue that a person
    // wrote.
    if shows_clue(fields.get(4)?).is_none() {
        let is_shown = fields[0] == "challenge" || fields[0].starts_with("friend ");
        fields.splice(4..4, [clue_field(is_shown), ""]);
    }
    fields.splice(0..0, ["1", Language::english().code()]);
    Some(fields)
}

fn decoded(field: &str) -> Option<String> {
    String::from_utf8(BASE64.decode(field.as_bytes()).ok()?).ok()
}

fn typed(saved: &Move) -> String {
    match saved {
        Move::Guess(guess) => guess.to_string(),
        Move::Misspelling(typed) => format!("{SPELLED}{typed}"),
        Move::Clue => "/clue".into(),
        Move::Hint => "/hint".into(),
        Move::GiveUp => "/giveup".into(),
    }
}

/// Not through `Input::parse`: a guess that an earlier release took may be refused by this one.
fn replay(typed: &str, round: &mut Round) -> Option<()> {
    let key = key_of(typed, round.word().rules()).filter(|_| text::length(typed) == 1);
    match (Input::command(typed), key) {
        _ if typed.starts_with(SPELLED) => {
            round.play(Move::Misspelling(text::clean(&typed[SPELLED.len()..])))
        }
        (Some(Input::Move(next)), _) => round.play(next),
        (None, Some(key)) if round.board().has_tried(key) => {}
        (None, Some(key)) => round.play(Move::Guess(Guess::Letter(key))),
        (None, None) if !typed.is_empty() && text::clean(typed) == typed => {
            round.play(Move::Guess(Guess::Whole(typed.into())))
        }
        _ => return None,
    }
    Some(())
}

fn entry(hidden: &str) -> Option<Entry> {
    let line = decoded(hidden)?;
    let [secret, category, clue] = line.split('\t').collect::<Vec<_>>()[..] else {
        return None;
    };
    Entry::new(secret, category, clue).ok()
}
