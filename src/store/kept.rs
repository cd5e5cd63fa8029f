//! An unfinished round as one line: its settings, its entry and its moves.

use data_encoding::BASE64;

use super::history::either;
use crate::rules::{
    Accents, Difficulty, Entry, Guess, Input, MAX_LIVES, Move, Round, Settings, key_of, text,
};

/// A round, with what its mode needs to take it up again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tagged {
    pub round: Round,
    /// The name of its mode, and then any details that the mode keeps.
    pub tag: String,
}

impl Tagged {
    /// The moves are as they would be typed. Base 64 keeps a glance from spoiling the word.
    pub(super) fn line(&self) -> String {
        let (entry, settings) = (self.round.entry(), self.round.settings());
        let accents = match settings.accents {
            Accents::Exact => "exact",
            Accents::Folded => "folded",
        };
        let hidden = format!("{}\t{}\t{}", entry.text, entry.category, entry.clue);
        let mut fields = vec![
            self.tag.clone(),
            settings.difficulty.name().into(),
            settings.lives.to_string(),
            accents.into(),
            BASE64.encode(hidden.as_bytes()),
        ];
        fields.extend(self.round.moves().iter().map(typed));
        fields.join("\t") + "\t."
    }

    /// Replays the moves through the rules, so that no file can make a round that could not happen.
    pub(super) fn parse(line: &str) -> Option<Self> {
        let fields: Vec<&str> = line.split('\t').collect();
        let [tag, difficulty, lives, accents, hidden, ref moves @ .., "."] = fields[..] else {
            return None;
        };
        let settings = Settings {
            lives: lives
                .parse()
                .ok()
                .filter(|lives| (1..=MAX_LIVES).contains(lives))?,
            accents: Accents::exact_if(either(accents, "exact", "folded")?),
            // Format 1 has no field for this.
            shows_clue: tag == "challenge" || tag.starts_with("friend "),
            ..Settings::at(Difficulty::named(difficulty)?)
        };
        let mut round = Round::new(entry(hidden)?, settings);
        for typed in moves {
            replay(typed, &mut round)?;
        }
        Some(Self {
            round,
            tag: tag.into(),
        })
    }
}

fn typed(played: &Move) -> String {
    match played {
        Move::Guess(guess) => guess.to_string(),
        Move::Clue => "/clue".into(),
        Move::Hint => "/hint".into(),
        Move::GiveUp => "/giveup".into(),
    }
}

/// Not through `Input::parse`: a guess that an earlier release took may be refused by this one.
fn replay(typed: &str, round: &mut Round) -> Option<()> {
    let key = key_of(typed, round.settings().accents).filter(|_| text::length(typed) == 1);
    match (Input::command(typed), key) {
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
    let line = String::from_utf8(BASE64.decode(hidden.as_bytes()).ok()?).ok()?;
    let [secret, category, clue] = line.split('\t').collect::<Vec<_>>()[..] else {
        return None;
    };
    Entry::new(secret, category, clue).ok()
}
