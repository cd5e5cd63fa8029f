//! Tells a title, a header or instructions at the top of a typed list from the list itself.

use super::line::{is_defined, is_marked, is_rule, looks_like_many};
use super::names::{self, Role};
use super::{HUGE_STRING, mostly, word_count};

const MOST_TITLE_LINES: usize = 5;

/// A line that is not blank, and its number.
type Line<'a> = (usize, &'a str);

/// How many of `lines`, which is the content of `text`, are not entries.
pub fn count(text: &str, lines: &[Line<'_>]) -> usize {
    let is_underlined = |(number, _): &Line<'_>| text.lines().nth(*number).is_some_and(is_rule);
    let underlined = usize::from(lines.len() > 1 && is_underlined(&lines[0]));
    let mut titles = above_a_marked_list(lines)
        .or_else(|| set_apart(lines))
        .unwrap_or(underlined);
    while titles < MOST_TITLE_LINES && reads_as_a_title(&lines[titles..]) {
        titles += 1;
    }
    titles + usize::from(starts_with_a_header(&lines[titles..]))
}

/// What stands above the first bullet or number is not on the list.
fn above_a_marked_list(lines: &[Line<'_>]) -> Option<usize> {
    let first = lines
        .iter()
        .take(MOST_TITLE_LINES + 1)
        .position(|(_, line)| is_marked(line))?;
    mostly(&lines[first..], |(_, line)| is_marked(line)).then_some(first)
}

/// A few lines of prose and a gap, above a longer list that has no gaps.
fn set_apart(lines: &[Line<'_>]) -> Option<usize> {
    let blocks: Vec<&[Line<'_>]> = lines
        .chunk_by(|above, below| above.0 + 1 == below.0)
        .collect();
    let [top, list] = blocks[..] else {
        return None;
    };
    let is_prose =
        |(_, line): &Line<'_>| word_count(line) > 1 && line.starts_with(char::is_uppercase);
    let is_a_title =
        top.len() <= MOST_TITLE_LINES && top.len() < list.len() && top.iter().all(is_prose);
    (is_a_title && !is_defined(top[0].1)).then_some(top.len())
}

/// "Spelling words" does above "apple", but "a man of few words" does not among other phrases.
fn reads_as_a_title(lines: &[Line<'_>]) -> bool {
    let [(_, line), below @ ..] = lines else {
        return false;
    };
    let is_a_phrase = |line: &str| {
        (3..HUGE_STRING).contains(&word_count(line)) && !is_defined(line) && !looks_like_many(line)
    };
    let is_an_entry = is_marked(line)
        || looks_like_many(line)
        || word_count(line) >= 2 * HUGE_STRING
        || (is_defined(line) && mostly(below, |(_, line)| is_defined(line)));
    names::sounds_like_a_title(line)
        && !is_an_entry
        && mostly(below, |(_, line)| !is_a_phrase(line))
}

/// A spreadsheet of one column.
fn starts_with_a_header(lines: &[Line<'_>]) -> bool {
    matches!(lines, [(_, line), _, ..] if word_count(line) == 1
        && !line.contains([',', ';'])
        && names::role_of(line) == Some(Role::Word))
}
