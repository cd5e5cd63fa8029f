//! `--column pairs`: each word is on one line, and its clue on the next.

use super::collector::Collector;
use super::imported::{Reading, ReadingChoice};
use super::names::sounds_like_a_title;
use super::outline;
use super::part::Lines;
use super::remark::Reason;

pub fn read(typed: &Lines, collector: &mut Collector) {
    collector.describe(
        Reading::Pairs,
        vec![
            ReadingChoice::Lines,
            ReadingChoice::All,
            ReadingChoice::Pairs,
        ],
    );
    let mut has_an_odd_line = outline::parse(typed)
        .filter(|line| line.heading.is_none())
        .count()
        % 2
        == 1;
    let mut lines = outline::parse(typed).peekable();
    let mut category = typed.name.as_str();
    while let Some(word) = lines.next() {
        if let Some(heading) = word.heading {
            category = heading;
            continue;
        }
        // Only the first line can be the odd one out, as a title.
        let stands_apart = lines.peek().is_some_and(|below| below.starts_a_block);
        if std::mem::take(&mut has_an_odd_line) && (stands_apart || sounds_like_a_title(word.text))
        {
            collector.skip(word.number, word.text, Reason::Title);
            continue;
        }
        let clue = lines.next().map_or("", |clue| clue.text);
        collector.add(word.number, word.text, category, clue);
    }
}
