//! Spell-checkers' word lists: Hunspell's, Aspell's and LibreOffice's.

use super::collector::{Collector, Place};
use super::{SAMPLE, filled_lines, line, mostly};

pub fn is_dictionary(text: &str) -> bool {
    let Some(first) = filled_lines(text).next() else {
        return false;
    };
    // Hunspell starts with the number of words, and puts its affix flags after a slash.
    let is_hunspell = first.parse().is_ok_and(|count: usize| {
        let words = filled_lines(text).count() - 1;
        let flagged = || {
            filled_lines(text)
                .skip(1)
                .take(SAMPLE)
                .map(|line| line.contains('/'))
        };
        // The number need only be roughly right.
        let is_about_right = (words / 2..=words * 2).contains(&count) && flagged().any(|has| has);
        count == words || is_about_right || mostly(flagged(), |has| has)
    });
    is_hunspell || first.starts_with("personal_ws-") || first == "OOoUserDict1"
}

pub fn read(text: &str, found: &mut Collector) -> String {
    let lines = (1..)
        .zip(text.lines())
        .skip_while(|(_, line)| line::trimmed(line).is_empty());
    for (number, line) in lines.skip(1) {
        let is_setting = ["lang:", "type:", "title:", "---"]
            .iter()
            .any(|start| line.starts_with(start));
        let is_comment = line.starts_with(['\t', ' ', '#', '/']) || line.is_empty();
        if !is_setting && !is_comment {
            let word = line.split(['/', '\t']).next().unwrap_or(line);
            // Notes such as "po:noun" may follow the word.
            let parts = word.split(' ').take_while(|part| !part.contains(':'));
            found.add(
                Place::Line(number),
                &parts.collect::<Vec<_>>().join(" "),
                "",
                "",
            );
        }
    }
    "from a spell-checker's dictionary (its stems as they stand, with no affixes added)".into()
}
