//! The lines of a typed list, each taken apart once. The first of them set the list's `Style`, and
//! a title or a note is a line that is unlike it.

use super::line::{self, HUGE_STRING, is_sentence, looks_like_many, word_count};
use super::names::{self, Role};
use super::sheet::mostly;
use super::{emphasis, signs};

/// A line, taken apart once.
#[derive(Default)]
pub struct Line<'a> {
    pub number: usize,
    /// This is the line without its bullet or number.
    pub text: &'a str,
    pub heading: Option<&'a str>,
    /// The two sides of a dash or colon.
    pub definition: Option<(&'a str, &'a str)>,
    /// The line is one word and nothing else, not even a bullet.
    pub is_bare: bool,
    pub is_marked: bool,
    pub is_indented: bool,
    pub is_quoted: bool,
    /// The line is the first, or follows a blank one.
    pub starts_a_block: bool,
}

/// What the list's lines are mostly like.
#[derive(Default)]
pub struct Style {
    /// It has numbered or bulleted words, and what stands around those is mostly for the reader.
    pub is_marked: bool,
    pub is_defined: bool,
    /// Nearly every line has a sign and a clue, so a line without them stands out.
    pub is_nearly_all_defined: bool,
    pub has_capitals: bool,
    pub has_phrases: bool,
    pub has_blocks: bool,
    pub has_commas: bool,
    /// The list's words are parted by nothing but spaces.
    pub is_one_string: bool,
    /// Each line starts with its number and a space.
    pub is_numbered: bool,
}

/// What parts a word from its clue.
#[derive(Clone, Copy)]
pub enum Split<'a> {
    Usual,
    /// An equals sign or an arrow, however it is spaced.
    Equals,
    /// A hyphen, even one with no space beside it.
    Hyphen,
    Given(&'a str),
}

pub fn parse<'a>(text: &'a str, split: Split<'a>) -> impl Iterator<Item = Line<'a>> {
    let mut above = None;
    let is_filled =
        |text: &str| !line::is_rule(line::trimmed(text)) && !line::is_spreadsheet_error(text);
    let lines = (1..)
        .zip(text.lines())
        .filter(move |(_, text)| is_filled(text));
    lines.map(move |(number, text)| Line {
        number,
        starts_a_block: above.replace(number) != Some(number - 1),
        ..Line::of(text, split)
    })
}

impl<'a> Line<'a> {
    fn of(raw: &'a str, split: Split<'_>) -> Self {
        let whole = line::trimmed(raw.strip_prefix("> ").unwrap_or(raw));
        let mut line = Self {
            text: whole,
            is_bare: line::is_one_word(whole),
            is_indented: raw.starts_with([' ', '\t', '>']),
            ..Self::default()
        };
        if !line.is_bare {
            line.text = line::unmarked(whole);
            line.heading = line::heading(whole);
            line.is_marked = line.text.len() < whole.len();
            line.is_quoted = line::quoted(line.text).is_some();
            // "1. owl, a tab, 3. hawk" is two columns of a page.
            let is_another = |rest| line.is_marked && line::after_number(rest).is_some();
            let is_a_clue = |&(_, rest): &(&str, &'a str)| !line.is_quoted && !is_another(rest);
            line.definition =
                emphasis::word_and_clue(line.text, line::definition(line.text).filter(is_a_clue));
        }
        line.definition = match split {
            Split::Usual => line.definition,
            Split::Equals => signs::at_equals(line.text).or(line.definition),
            Split::Hyphen => signs::at_hyphen(line.text).or(line.definition),
            Split::Given(sign) => signs::split(line.text, sign).or(line.definition),
        };
        line
    }

    /// Returns the line without its clue.
    pub fn word(&self) -> &'a str {
        self.definition.map_or(self.text, |(word, _)| word)
    }

    /// Says whether the line is a clue with a label, such as "Definition: easily broken".
    pub fn is_labeled_clue(&self) -> bool {
        self.definition.is_some()
            && self.text[self.word().len()..].starts_with(':')
            && matches!(names::role_of(self.word()), Some(Role::Clue | Role::Detail))
    }

    pub fn is_many(&self) -> bool {
        self.definition.is_none() && !self.is_quoted && looks_like_many(self.text)
    }

    pub fn is_phrase(&self) -> bool {
        self.definition.is_none() && !self.is_many() && word_count(self.text) > 2
    }

    pub fn is_huge(&self) -> bool {
        self.is_phrase()
            && !self.is_marked
            && !self.is_quoted
            && word_count(self.text) >= HUGE_STRING
    }

    pub fn after_bare_number(&self) -> Option<&str> {
        line::after_digits(self.text)?.strip_prefix([' ', '\t'])
    }
}

impl Style {
    pub fn of(top: &[Line<'_>]) -> Self {
        let is_run_on = |line: &Line<'_>| {
            line.is_labeled_clue() || line.is_indented && !line.is_marked && line.is_phrase()
        };
        let mut sample: Vec<&Line<'_>> = top.iter().collect();
        sample.retain(|line| line.heading.is_none() && !is_run_on(line));
        let has_blocks = sample.iter().skip(1).any(|line| line.starts_a_block);
        let is_short = |line: &Line<'_>| word_count(line.word()) <= 3 && !is_sentence(line.word());
        let marked = sample
            .iter()
            .filter(|line| line.is_marked && is_short(line));
        let bare = sample.iter().filter(|line| line.is_bare);
        // Stars beside a few words of a plain list only pick those out.
        let is_marked =
            marked.count() >= bare.count().max(1) || mostly(&sample, |line| line.is_marked);
        sample.retain(|line| line.is_marked || !is_marked);
        // An editor may have wrapped one long string. Sentences would have little words in them.
        let is_little = |word: &str| word.len() < 3 || word == "the";
        let is_a_string = |line: &&Line<'_>| line.is_huge() && !line.text.split(' ').any(is_little);
        let below_the_top = sample.iter().skip(usize::from(sample.len() > 1));
        let defined = sample
            .iter()
            .filter(|line| line.definition.is_some())
            .count();
        Self {
            is_marked,
            is_nearly_all_defined: defined >= 4 && defined * 3 >= sample.len() * 2,
            is_defined: mostly(&sample, |line| line.definition.is_some()),
            has_capitals: mostly(&sample, |line| !line.text.starts_with(char::is_lowercase)),
            has_phrases: mostly(below_the_top, |line| line.is_phrase()),
            has_blocks,
            has_commas: mostly(&sample, |line| line.is_many()),
            is_one_string: match &sample[..] {
                [only] => only.is_huge(),
                lines => mostly(&lines[..lines.len().saturating_sub(1)], is_a_string),
            },
            is_numbered: sample.len() > 1
                && mostly(&sample, |line| line.after_bare_number().is_some()),
        }
    }

    /// Whether a line is for the reader, and not an entry.
    pub fn is_note(&self, line: &Line<'_>, follows_a_word: bool) -> bool {
        let word = line.word();
        let is_title = || names::sounds_like_a_title(&line::without_notes(word).0);
        let is_capitalized = word.starts_with(char::is_uppercase);
        match line.definition {
            // Among lines that have a clue, a line is judged by whether it has their shape.
            // A title on top may have a dash or a colon too, but hardly an equals sign.
            Some((_, clue))
                if self.is_nearly_all_defined
                    && (follows_a_word || line.text.contains('='))
                    && line.is_marked == self.is_marked =>
            {
                clue.starts_with("__") || is_title() && word.contains(char::is_numeric)
            }
            None if self.is_nearly_all_defined
                && (line.is_marked || !self.is_marked)
                && !line.is_many() =>
            {
                let is_like_a_word =
                    word_count(word) <= 3 && !word.contains(char::is_numeric) && !is_sentence(word);
                let stands_out = is_capitalized && (line.starts_a_block || !self.has_capitals);
                !is_like_a_word || stands_out && !line.is_marked
            }
            _ if line.is_bare && !self.is_marked && follows_a_word => false,
            // Homework is numbered too, and so is a table of contents with its links.
            _ if line.is_marked => {
                let is_a_task =
                    line.is_phrase() && is_sentence(word) && !word.contains(char::is_numeric);
                is_a_task && !self.has_phrases || line.text.contains("](#")
            }
            // A bonus word has no number, but is written as the others are.
            _ if self.is_marked => {
                let is_alike =
                    word.starts_with(char::is_lowercase) || follows_a_word && self.has_capitals;
                let is_a_setting = line.definition.is_some() && !self.is_defined;
                !is_alike
                    || is_a_setting
                    || word_count(word) > 2
                    || is_title()
                    || word.ends_with(['.', '!', ','])
            }
            Some((_, rest)) => (is_title() || rest.starts_with("__")) && !looks_like_many(rest),
            None if line.is_many() || line.is_huge() && self.is_one_string => false,
            None if follows_a_word => !self.has_phrases && is_title(),
            None if self.has_phrases => is_capitalized && is_title() && !is_sentence(word),
            None => {
                // Among blocks of words in lower case, as "Room Nine" or "BIRDS" does.
                let stands_out =
                    is_capitalized && (word.contains(' ') || word == word.to_uppercase());
                is_title()
                    || is_sentence(word)
                    || stands_out && self.has_blocks && !self.has_capitals
            }
        }
    }

    /// Whether `line` goes on with the clue of `entry`, which stands above it.
    pub fn runs_on(&self, entry: &Line<'_>, line: &Line<'_>) -> bool {
        let is_set_in =
            line.is_indented && !entry.is_indented && (self.is_marked || self.is_defined);
        let is_an_entry = line.is_marked || line.heading.is_some() || line.definition.is_some();
        is_set_in && !is_an_entry && !line.starts_a_block
            || line.is_labeled_clue() && (entry.definition.is_none() || line.is_indented)
    }
}

/// Whether every second line differs from the others, as translations do below their words.
pub fn alternates(top: &[Line<'_>]) -> bool {
    let lines = Vec::from_iter(top.iter().filter(|line| line.heading.is_none()));
    let features: [fn(&Line<'_>) -> bool; 5] = [
        |line| {
            ["the ", "to "]
                .iter()
                .any(|little| line.text.starts_with(little))
        },
        |line| line.text.starts_with(char::is_uppercase),
        |line| !line.text.is_ascii(),
        |line| line.text.contains(' '),
        |line| line.is_phrase(),
    ];
    let pairs = lines.len() / 2;
    let differs_in = |has: fn(&Line<'_>) -> bool| {
        let count = |place: usize| {
            lines
                .chunks_exact(2)
                .filter(|pair| has(pair[place]))
                .count()
        };
        let (fewer, more) = (count(0).min(count(1)), count(0).max(count(1)));
        more - fewer >= pairs.div_ceil(2).max(3) || fewer == 0 && more >= 4
    };
    features.into_iter().any(differs_in)
}
