//! Marks a word that was typed whole in a spelling test.

use unicode_segmentation::UnicodeSegmentation;

use super::answers;
use super::text::identity;

pub fn is_right(typed: &str, entry: &str) -> bool {
    answers::all_of(entry)
        .iter()
        .any(|answer| is_the_same(typed, answer))
}

pub fn lacks_only_its_article(typed: &str, entry: &str) -> bool {
    let is_its_noun = |answer: &String| {
        answers::without_article(answer).is_some_and(|noun| is_the_same(typed, noun))
    };
    !is_right(typed, entry) && answers::all_of(entry).iter().any(is_its_noun)
}

/// Accents count. Letter case does not, and nor does a mark that ends a sentence.
fn is_the_same(typed: &str, word: &str) -> bool {
    let bare = |text: &str| text.trim_matches(['.', '!', '?', '¡', '¿', ' ']).to_owned();
    let (typed, word) = (bare(typed), bare(word));
    // In capitals, ß is written SS.
    identity(&typed) == identity(&word) || typed == word.to_uppercase()
}

/// The letters of both side by side, with as many alike as can be. A gap is empty.
pub fn aligned<'a>(typed: &'a str, word: &'a str) -> Vec<[&'a str; 2]> {
    let typed: Vec<&str> = typed.graphemes(true).collect();
    let word: Vec<&str> = word.graphemes(true).collect();
    let change =
        |ours: usize, theirs: usize| usize::from(identity(typed[ours]) != identity(word[theirs]));
    // `edits[ours][theirs]` is the fewest edits that turn the rest of one into the rest of the
    // other.
    let mut edits = vec![vec![0; word.len() + 1]; typed.len() + 1];
    for ours in (0..=typed.len()).rev() {
        for theirs in (0..=word.len()).rev() {
            edits[ours][theirs] = if ours == typed.len() || theirs == word.len() {
                (typed.len() - ours) + (word.len() - theirs)
            } else {
                let with_a_gap = 1 + edits[ours + 1][theirs].min(edits[ours][theirs + 1]);
                with_a_gap.min(edits[ours + 1][theirs + 1] + change(ours, theirs))
            };
        }
    }
    let (mut pairs, mut ours, mut theirs) = (Vec::new(), 0, 0);
    while ours < typed.len() || theirs < word.len() {
        let (fewest, has_both) = (
            edits[ours][theirs],
            ours < typed.len() && theirs < word.len(),
        );
        if has_both && fewest == edits[ours + 1][theirs + 1] + change(ours, theirs) {
            pairs.push([typed[ours], word[theirs]]);
            (ours, theirs) = (ours + 1, theirs + 1);
        } else if ours < typed.len() && fewest == edits[ours + 1][theirs] + 1 {
            pairs.push([typed[ours], ""]);
            ours += 1;
        } else {
            pairs.push(["", word[theirs]]);
            theirs += 1;
        }
    }
    pairs
}
