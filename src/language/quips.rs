//! What the snowman says. His lines are data, in each language's snowman.txt.

use super::Language;

/// words/en/snowman.txt says what each is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Occasion {
    Flawless,
    LastDrip,
    NamedEarly,
    WellUnderPar,
    JustMadePar,
    StarAtRisk,
    FrozenBack,
    CourseFinished,
    RunOfMisses,
    Rescue,
    BestStreak,
    CategoryFound,
    Melted,
    EvilBegins,
    EvilDodges,
    EvilGivesWay,
    EvilIsCornered,
    EvilIsCaught,
    EvilEscapes,
    GuessedRight,
    GuessedWrong,
    FoundTheWord,
    LostTheWord,
}

impl Occasion {
    /// Each with its heading in the file.
    pub const ALL: [(Self, &str); 23] = [
        (Self::Flawless, "flawless"),
        (Self::LastDrip, "last drip"),
        (Self::NamedEarly, "named early"),
        (Self::WellUnderPar, "well under par"),
        (Self::JustMadePar, "just made par"),
        (Self::StarAtRisk, "star at risk"),
        (Self::FrozenBack, "frozen back"),
        (Self::CourseFinished, "course finished"),
        (Self::RunOfMisses, "run of misses"),
        (Self::Rescue, "rescue"),
        (Self::BestStreak, "best streak"),
        (Self::CategoryFound, "category found"),
        (Self::Melted, "melted"),
        (Self::EvilBegins, "evil begins"),
        (Self::EvilDodges, "evil dodges"),
        (Self::EvilGivesWay, "evil gives way"),
        (Self::EvilIsCornered, "evil is cornered"),
        (Self::EvilIsCaught, "evil is caught"),
        (Self::EvilEscapes, "evil escapes"),
        (Self::GuessedRight, "guessed right"),
        (Self::GuessedWrong, "guessed wrong"),
        (Self::FoundTheWord, "found the word"),
        (Self::LostTheWord, "lost the word"),
    ];
}

impl Language {
    /// A language that is still being written may have none.
    pub fn quips_for(&self, occasion: Occasion) -> Vec<&'static str> {
        let mut is_wanted = false;
        let mut quips = Vec::new();
        for line in self.quips.lines().map(str::trim) {
            if let Some(heading) = line.strip_prefix("## ") {
                is_wanted = Occasion::ALL.contains(&(occasion, heading));
            } else if is_wanted && !line.is_empty() && !line.starts_with('#') {
                quips.push(line);
            }
        }
        quips
    }
}
