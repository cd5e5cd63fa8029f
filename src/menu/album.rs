//! The album: each category's found words, with their clues and stars.

use crate::game::Session;
use crate::language::{labeled, tr, trn};
use crate::rules::Difficulty;
use crate::store::Collection;
use crate::ui::{Exit, Item, Page, color, padded, theme, width_of};
use crate::words::Category;

/// A longer entry does not push the other entries' clues to the right.
const WIDEST_COLUMN: usize = 14;

pub fn show(session: &mut Session) -> Result<(), Exit> {
    let collection = session.context.store.collection(session.choices.bank);
    let has_symbols = session.context.environment.has_symbols;
    let categories = collection.bank.categories.iter();
    let pages = categories.filter_map(|category| page_of(category, &collection, has_symbols));
    session.browse(&tr!("Album"), &Vec::from_iter(pages))
}

/// A category's row in the menu, and its page. `None` if none of its words has been found.
fn page_of(
    category: &Category,
    collection: &Collection,
    has_symbols: bool,
) -> Option<(Item, Page)> {
    let mut words = Vec::new();
    for number in category.numbers.clone() {
        if let Some(stars) = collection.stars_of(number) {
            words.push((collection.bank.entry(number, Difficulty::Normal), stars));
        }
    }
    words.sort_by_key(|(entry, _)| deunicode::deunicode(&entry.text).to_lowercase());
    let column = words
        .iter()
        .map(|(entry, _)| width_of(&entry.text))
        .max()?
        .min(WIDEST_COLUMN);
    let (mut rows, mut spoken) = (Vec::new(), Vec::new());
    for (entry, stars) in &words {
        let word = color::BOLD.on(&padded(&entry.text, column));
        rows.push(format!(
            "{} {word}  {}",
            theme::stars(*stars, has_symbols),
            entry.clue
        ));
        let stars = trn!("one star", "{count} stars", usize::from(*stars));
        spoken.push(labeled(&format!("{}, {stars}", entry.text), &entry.clue));
    }
    let how_far = tr!(
        "{found} of {total} found",
        found = words.len(),
        total = category.numbers.len()
    );
    let page = Page {
        rows,
        spoken: Some(spoken),
        ..Page::titled(labeled(category.name, &how_far))
    };
    let item = Item {
        emoji: category.emoji,
        ..Item::named(category.name)
    };
    Some((item.with_news(how_far), page))
}
