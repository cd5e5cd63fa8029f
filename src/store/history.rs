//! One line for each finished round.

use chrono::NaiveDate;

use crate::rules::{Difficulty, Mode, Outcome, Round, Score};

/// The facts of a round are stored, and not its moves, so no later change of rules can alter them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    pub day: NaiveDate,
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub lives: u8,
    pub category: String,
    /// For each guess in turn, `+` for a hit or `-` for a miss.
    pub trail: String,
    pub helped: bool,
    pub won: bool,
}

impl Finished {
    pub fn of(round: &Round, day: NaiveDate) -> Self {
        let board = round.board();
        Self {
            day,
            mode: board.mode,
            difficulty: board.settings.difficulty,
            lives: board.settings.lives,
            trail: board
                .turns
                .iter()
                .map(|turn| if turn.is_miss() { '-' } else { '+' })
                .collect(),
            category: board.category,
            helped: round.was_helped(),
            won: board.outcome == Some(Outcome::Won),
        }
    }

    pub fn misses(&self) -> usize {
        self.trail.matches('-').count()
    }

    /// The result comes last, so that a line cut short anywhere is never taken for a whole one.
    pub fn line(&self, word: &str) -> String {
        let Self {
            day,
            lives,
            category,
            trail,
            ..
        } = self;
        let (mode, difficulty) = (mode_name(self.mode), self.difficulty.name());
        let help = if self.helped { "helped" } else { "alone" };
        let result = if self.won { "won" } else { "lost" };
        format!(
            "{day}\t{mode}\t{difficulty}\t{lives}\t{category}\t{word}\t{trail}\t{help}\t{result}"
        )
    }

    pub fn parse(line: &str) -> Option<Self> {
        let fields: Vec<&str> = line.split('\t').collect();
        let [
            day,
            mode,
            difficulty,
            lives,
            category,
            _word,
            trail,
            help,
            result,
        ] = fields[..]
        else {
            return None;
        };
        let is_trail = trail.bytes().all(|sign| matches!(sign, b'+' | b'-'));
        Some(Self {
            day: day.parse().ok()?,
            mode: mode_named(mode)?,
            difficulty: Difficulty::named(difficulty)?,
            lives: lives.parse().ok()?,
            category: category.to_owned(),
            trail: is_trail.then(|| trail.to_owned())?,
            helped: either(help, "helped", "alone")?,
            won: either(result, "won", "lost")?,
        })
    }
}

pub fn either(field: &str, yes: &str, no: &str) -> Option<bool> {
    (field == yes || field == no).then_some(field == yes)
}

pub fn mode_name(mode: Mode) -> String {
    match mode {
        Mode::Daily(date) => format!("daily {date}"),
        Mode::PastDaily(date) => format!("past-daily {date}"),
        Mode::Friend(Score {
            rounds,
            found: [first, second],
        }) => format!("friend {rounds} {first} {second}"),
        Mode::Classic => "classic".into(),
        Mode::List => "list".into(),
        Mode::Challenge => "challenge".into(),
        Mode::Evil => "evil".into(),
        Mode::Reverse => "reverse".into(),
    }
}

pub fn mode_named(name: &str) -> Option<Mode> {
    match name.split(' ').collect::<Vec<_>>()[..] {
        ["daily", date] => date.parse().ok().map(Mode::Daily),
        ["past-daily", date] => date.parse().ok().map(Mode::PastDaily),
        ["friend", rounds, first, second] => Some(Mode::Friend(Score {
            rounds: rounds.parse().ok()?,
            found: [first.parse().ok()?, second.parse().ok()?],
        })),
        _ => [Mode::Classic, Mode::List, Mode::Challenge, Mode::Evil]
            .into_iter()
            .find(|&mode| mode_name(mode) == name),
    }
}
