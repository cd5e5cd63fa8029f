//! Tells the entries of a typed list from its titles, headings, notes and run-on definitions.

use super::line::{self, is_defined, is_marked, looks_like_many};
use super::names::{self, Role};
use super::{HUGE_STRING, SAMPLE, mostly, word_count};

/// The most lines that a title or a note runs to.
const LONGEST_NOTE: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Entry,
    Heading,
    /// A title, a header, or a word to the reader.
    Note,
    /// More of the definition of the entry above.
    RunOn,
}

pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    pub kind: Kind,
    is_indented: bool,
}

/// What the list's entries are mostly like. Anything else is told by being unlike them.
struct Style {
    is_marked: bool,
    is_defined: bool,
    has_phrases: bool,
    has_gaps: bool,
}

/// The lines that are not blank or rules, with only explicit headings told from entries.
pub fn as_written(text: &str) -> Vec<Line<'_>> {
    let mut lines: Vec<Line<'_>> = Vec::new();
    for (number, whole) in (1..).zip(text.lines()) {
        let (text, is_indented) = (line::trimmed(whole), whole.starts_with([' ', '\t']));
        if line::is_rule(text) {
            if let [underlined] = &mut lines[..] {
                underlined.kind = Kind::Heading;
            }
        } else if !is_blank(text) {
            let heading = line::heading(text);
            let kind = heading.map_or(Kind::Entry, |_| Kind::Heading);
            lines.push(Line {
                number,
                text: heading.unwrap_or(text),
                kind,
                is_indented,
            });
        }
    }
    lines
}

/// A spreadsheet writes its empty rows as `""` or `,,`.
fn is_blank(line: &str) -> bool {
    line.chars().all(|each| matches!(each, '"' | ',' | ';'))
}

/// Also goes by how each line looks beside the rest.
pub fn as_meant(text: &str) -> Vec<Line<'_>> {
    let mut lines = as_written(text);
    let style = Style::of(&lines);
    let titles = count_titles(&lines, &style);
    let (top, rest) = lines.split_at_mut(titles);
    top.iter_mut()
        .filter(|line| line.kind == Kind::Entry)
        .for_each(|line| line.kind = Kind::Note);
    for block in rest.chunk_by_mut(|above, below| above.number + 1 == below.number) {
        style.classify(block);
    }
    lines
}

fn count_titles(lines: &[Line<'_>], style: &Style) -> usize {
    let above_markers = lines
        .iter()
        .take(LONGEST_NOTE + 1)
        .position(|line| is_marked(line.text));
    let mut titles = above_markers
        .filter(|_| style.is_marked)
        .or_else(|| set_apart(lines, style))
        .unwrap_or(0);
    while let [first, _, ..] = &lines[titles..]
        && titles < LONGEST_NOTE
        && (style.is_title(first.text) || is_header(first.text))
    {
        titles += 1;
    }
    // Over the first of several groups, a title is that group's heading.
    let heads_a_group = titles == 1 && style.has_gaps && lines[0].number + 1 == lines[1].number;
    titles - usize::from(heads_a_group && style.is_heading(&lines[0], &lines[1]))
}

/// A few lines of prose and a gap, above a longer list that has no gaps.
fn set_apart(lines: &[Line<'_>], style: &Style) -> Option<usize> {
    let mut blocks = lines.chunk_by(|above, below| above.number + 1 == below.number);
    let (Some(top), Some(list), None) = (blocks.next(), blocks.next(), blocks.next()) else {
        return None;
    };
    let is_prose = |line: &Line<'_>| {
        line.text.contains([' ', ',']) && line.text.starts_with(char::is_uppercase)
    };
    let is_a_title =
        top.len() <= LONGEST_NOTE && top.len() < list.len() && top.iter().all(is_prose);
    // Among phrases, being prose is no sign of anything.
    let stands_out = !style.has_phrases || names::sounds_like_a_title(top[0].text);
    (is_a_title && stands_out && !is_defined(top[0].text)).then_some(top.len())
}

/// The top of a spreadsheet that has one column.
fn is_header(line: &str) -> bool {
    let is_named = names::role_of(line) == Some(Role::Word) || line.eq_ignore_ascii_case("column1");
    is_named && word_count(line) == 1 && !line.contains([',', ';'])
}

impl Style {
    fn of(lines: &[Line<'_>]) -> Self {
        let is_run_on = |line: &Line<'_>| {
            line.is_indented && !is_marked(line.text) && word_count(line.text) > 2
        };
        let entries = lines
            .iter()
            .filter(|line| line.kind == Kind::Entry && !is_run_on(line));
        let sample: Vec<&Line<'_>> = entries.take(SAMPLE).collect();
        let is_a_phrase = |line: &str| {
            let words = word_count(line::unmarked(line));
            (3..HUGE_STRING).contains(&words) && !is_defined(line) && !looks_like_many(line)
        };
        let from_first_marker = sample
            .iter()
            .skip_while(|line| !is_marked(line.text) && word_count(line.text) > 1);
        Self {
            is_marked: mostly(from_first_marker, |line| is_marked(line.text)),
            is_defined: mostly(&sample, |line| is_defined(line.text)),
            has_phrases: !mostly(sample.iter().skip(1), |line| !is_a_phrase(line.text)),
            has_gaps: sample
                .windows(2)
                .skip(1)
                .any(|pair| pair[0].number + 1 < pair[1].number),
        }
    }

    /// "Spelling words" is, above "apple"; "a man of few words", among other phrases, is not.
    fn is_title(&self, line: &str) -> bool {
        let is_an_entry = match line::definition(line) {
            Some((word, _)) if self.is_defined => !word.ends_with(char::is_numeric),
            Some((_, rest)) => looks_like_many(rest),
            None => looks_like_many(line) || word_count(line) >= 2 * HUGE_STRING,
        };
        names::sounds_like_a_title(line) && !(self.has_phrases || is_an_entry || is_marked(line))
    }

    /// For the first line of a group, and the one under it.
    fn is_heading(&self, line: &Line<'_>, below: &Line<'_>) -> bool {
        let stands_out =
            line.text.starts_with(char::is_uppercase) && below.text.starts_with(char::is_lowercase);
        let is_plain =
            !is_marked(line.text) && !is_defined(line.text) && word_count(line.text) <= 5;
        let names_a_group =
            self.is_title(line.text) || (stands_out && names::sounds_like_a_category(line.text));
        is_plain && ((self.is_marked && is_marked(below.text)) || (self.has_gaps && names_a_group))
    }

    /// `block` is a run of lines between blank ones.
    fn classify(&self, block: &mut [Line<'_>]) {
        let is_prose = |line: &Line<'_>| {
            word_count(line.text) > 1 && !is_marked(line.text) && !looks_like_many(line.text)
        };
        let is_a_sentence =
            |line: &Line<'_>| word_count(line.text) > 2 && line.text.ends_with(['.', '!', '?']);
        let is_a_note = block.len() <= LONGEST_NOTE
            && block
                .iter()
                .all(|line| is_prose(line) && !is_defined(line.text))
            && (self.is_marked || (!self.has_phrases && block.iter().any(is_a_sentence)));
        for place in 0..block.len() {
            let (line, first) = (&block[place], &block[0]);
            let is_set_in =
                line.is_indented && !first.is_indented && (self.is_marked || self.is_defined);
            let explains_a_word = block.len() == 2
                && self.has_gaps
                && word_count(first.text) <= 2
                && is_a_sentence(line);
            block[place].kind = match place {
                _ if line.kind == Kind::Heading => Kind::Heading,
                _ if is_a_note => Kind::Note,
                0 if block.len() > 1 && self.is_heading(line, &block[1]) => Kind::Heading,
                1.. if (is_set_in || explains_a_word)
                    && !is_marked(line.text)
                    && !is_defined(line.text) =>
                {
                    Kind::RunOn
                }
                _ => Kind::Entry,
            };
        }
    }
}
