//! The lines of a typed list, each taken apart once. The first of them set the list's `Style`, and
//! a title or a note is a line that is unlike it.

use super::collector::Collector;
use super::imported::{Reading, ReadingChoice};
use super::line::{self, HUGE_STRING, is_sentence, looks_like_many, word_count};
use super::names::{self, Role};
use super::part::{Lines, RawLine};
use super::remark::Remark;
use super::sheet::{Column, SAMPLE, mostly};

/// A line, taken apart once.
pub struct Line<'a> {
    pub number: usize,
    /// Without its bullet or number.
    pub text: &'a str,
    pub heading: Option<&'a str>,
    /// The two sides of a dash or colon.
    pub definition: Option<(&'a str, &'a str)>,
    pub is_marked: bool,
    pub is_a_marked_word: bool,
    pub is_indented: bool,
    pub is_quoted: bool,
    /// It is the first line, or follows a blank one.
    pub starts_a_block: bool,
}

/// What the list's lines are mostly like.
pub struct Style {
    pub is_marked: bool,
    /// It has numbered or bulleted words, and those are the list.
    pub has_marked_words: bool,
    pub is_defined: bool,
    pub is_lower_case: bool,
    pub has_phrases: bool,
    pub has_blocks: bool,
    pub has_commas: bool,
    /// Its words are parted by nothing but spaces.
    pub is_one_string: bool,
    /// Each line starts with its number and a space.
    pub is_numbered: bool,
    /// Each word is followed by how often it occurs.
    pub is_counted: bool,
}

pub fn parse(lines: &Lines) -> impl Iterator<Item = Line<'_>> {
    let mut raw = lines.iter().peekable();
    let mut above = None;
    std::iter::from_fn(move || {
        let this = raw.find(|each| !line::is_rule(line::trimmed(each.text)))?;
        let mut line = Line::of(this, above.is_none_or(|above| above + 1 < this.number));
        // Markdown makes a heading of what is underlined.
        let is_an_underline =
            |below: &RawLine<'_>| below.text.starts_with(['-', '=']) && line::is_rule(below.text);
        if above.is_none() && raw.peek().is_some_and(is_an_underline) {
            line.heading = Some(line.text);
        }
        above = Some(this.number);
        Some(line)
    })
}

impl<'a> Line<'a> {
    fn of(raw: RawLine<'a>, starts_a_block: bool) -> Self {
        let whole = line::trimmed(raw.text);
        let mut line = Self {
            number: raw.number,
            text: whole,
            heading: None,
            definition: None,
            is_marked: false,
            is_a_marked_word: false,
            is_indented: raw.text.starts_with([' ', '\t']),
            is_quoted: raw.is_quoted,
            starts_a_block,
        };
        if !line::is_one_word(whole) {
            line.text = line::unmarked(whole);
            line.heading = line::heading(whole);
            line.is_marked = line.text.len() < whole.len();
            line.is_a_marked_word = line::is_a_marked_word(whole);
            line.is_quoted |= line::quoted(line.text).is_some();
            line.definition = line::definition(line.text)
                .filter(|(_, rest)| !line.is_quoted && !line::is_marked(rest));
        }
        line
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

    pub fn before_count(&self) -> Option<&str> {
        let (word, count) = self.text.split_once(' ')?;
        (!word.starts_with(char::is_uppercase) && line::after_digits(count)?.is_empty())
            .then_some(word)
    }
}

impl Style {
    pub fn of(lines: &[Line<'_>]) -> Self {
        let is_run_on = |line: &Line<'_>| line.is_indented && !line.is_marked && line.is_phrase();
        let mut sample: Vec<&Line<'_>> = lines.iter().take(SAMPLE).collect();
        sample.retain(|line| line.heading.is_none() && !is_run_on(line));
        let has_blocks = sample.iter().skip(2).any(|line| line.starts_a_block);
        let marked = sample.iter().filter(|line| line.is_a_marked_word).count();
        let bare = sample
            .iter()
            .filter(|line| !line.is_marked && word_count(line.text) == 1)
            .count();
        // Stars beside a few words of a plain list only pick those out.
        let has_marked_words = marked > 0 && marked >= bare;
        if has_marked_words {
            sample.retain(|line| line.is_marked);
        }
        let is_a_preamble = |line: &&&Line<'_>| !line.is_marked && word_count(line.text) > 1;
        let from_first_marker = sample.iter().skip_while(is_a_preamble);
        let terse = sample.iter().filter(|line| !is_sentence(line.text));
        // An editor may have wrapped one long string. Sentences would have little words in them.
        let is_little = |word: &str| word.len() < 3 || word == "the";
        let is_bare = |line: &&Line<'_>| line.is_huge() && !line.text.split(' ').any(is_little);
        let below_the_top = sample.iter().skip(usize::from(sample.len() > 1));
        Self {
            has_marked_words,
            is_marked: mostly(from_first_marker, |line| line.is_marked),
            is_defined: mostly(&sample, |line| line.definition.is_some()),
            is_lower_case: mostly(terse, |line| line.text.starts_with(char::is_lowercase)),
            has_phrases: mostly(below_the_top, |line| line.is_phrase()),
            has_blocks,
            has_commas: mostly(&sample, |line| line.is_many()),
            is_one_string: match &sample[..] {
                [only] => only.is_huge(),
                lines => mostly(&lines[..lines.len().saturating_sub(1)], is_bare),
            },
            is_numbered: sample.len() > 1
                && mostly(&sample, |line| line.after_bare_number().is_some()),
            is_counted: sample.len() > 2 && mostly(&sample, |line| line.before_count().is_some()),
        }
    }

    pub fn describe(&self, lines: &[Line<'_>], column: Column<'_>, collector: &mut Collector) {
        let is_split = self.has_commas || self.is_one_string;
        let has_a_comma = |line: &Line<'_>| line.text.contains([',', ';']);
        let may_be_lists = lines.len() == 1 || mostly(lines.iter().take(SAMPLE), has_a_comma);
        if column == Column::Automatic {
            if is_split {
                collector.remark(Remark::EachLineWasSplit);
            } else if self.is_numbered || self.is_counted {
                collector.remark(Remark::NumbersLeftOut);
            } else if self.has_phrases && may_be_lists {
                collector.remark(Remark::EachLineIsAPhrase);
            }
        }
        let has_clues = self.is_defined;
        let reading = match column {
            Column::Lines => Reading::WholeLines,
            _ if is_split => Reading::ManyOnALine { has_clues },
            _ => Reading::OneOnALine { has_clues },
        };
        collector.describe(
            reading,
            vec![
                ReadingChoice::Lines,
                ReadingChoice::All,
                ReadingChoice::Pairs,
            ],
        );
    }

    /// Whether a line is for the reader, and not an entry.
    pub fn is_note(&self, line: &Line<'_>, below: Option<&Line<'_>>) -> bool {
        if line::is_one_word(line.text) && !line.starts_a_block && !self.has_marked_words {
            return false;
        }
        let is_long = word_count(line.text) > 1;
        let is_unlike = self.is_lower_case && line.text.starts_with(char::is_uppercase);
        let is_above_the_list = line.starts_a_block
            && below.is_some_and(|below| below.starts_a_block || below.is_marked);
        let is_a_list =
            || line.is_many() && !self.is_marked || line.is_huge() && self.is_one_string;
        match line.definition {
            // Homework is numbered too.
            None if line.is_marked => {
                is_sentence(line.text)
                    && !self.has_phrases
                    && !line.is_many()
                    && !line.text.contains(char::is_numeric)
            }
            _ if line.is_marked => false,
            _ if self.has_marked_words => true,
            _ if is_a_list() => false,
            Some((label, rest)) => {
                let is_a_title = names::sounds_like_a_title(label)
                    || names::sounds_like_a_title(line.text) && !self.is_defined;
                (self.is_marked && !self.is_defined || is_a_title || rest.starts_with("__"))
                    && !looks_like_many(rest)
            }
            None if self.is_marked => is_long || is_above_the_list,
            None if self.has_phrases => is_above_the_list && names::sounds_like_a_title(line.text),
            None => {
                let stands_out = is_unlike && self.has_blocks && line.starts_a_block;
                names::is_note(line.text)
                    || stands_out && (is_long || names::sounds_like_a_category(line.text))
                    || is_unlike && is_above_the_list && is_long
            }
        }
    }

    /// Whether `line` goes on with the definition of `entry`, which stands above it.
    pub fn runs_on(&self, entry: &Line<'_>, line: &Line<'_>) -> bool {
        let is_set_in =
            line.is_indented && !entry.is_indented && (self.is_marked || self.is_defined);
        let explains_a_word = self.has_blocks
            && entry.starts_a_block
            && word_count(entry.text) <= 2
            && is_sentence(line.text);
        let is_labeled = line.definition.is_some_and(|(label, _)| {
            matches!(names::role_of(label), Some(Role::Clue | Role::Detail))
        });
        let is_an_entry = line.is_marked || line.heading.is_some() || line.definition.is_some();
        !line.starts_a_block
            && ((is_set_in || explains_a_word) && !is_an_entry
                || is_labeled && entry.definition.is_none())
    }
}
