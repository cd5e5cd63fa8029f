//! The menu of categories, which also says how far each is found.

use super::settings;
use crate::game::{Choice, Session};
use crate::language::{thousands, tr};
use crate::rules::Difficulty;
use crate::store::{Collection, next_goal};
use crate::ui::{Exit, Item};
use crate::words::{BANKS, Category};

/// Words the remark beside the home menu's Category row.
pub fn about(session: &mut Session) -> String {
    let choices = session.choices;
    let category = choices
        .category
        .and_then(|name| choices.bank.category_named(name));
    let collection = session.context.store.collection(choices.bank);
    how_far(&collection, category, choices.difficulty).unwrap_or(tr!("What the words are about"))
}

/// It counts only the words that the level deals. `None` until one of those has been found, and for
/// a small child, who is shown no score.
fn how_far(
    collection: &Collection,
    category: Option<&Category>,
    level: Difficulty,
) -> Option<String> {
    if level == Difficulty::Starter {
        return None;
    }
    let numbers = collection
        .bank
        .cards(category.map(|category| category.name), level)
        .ok()?;
    let (found, total) = (collection.found_among(&numbers), numbers.len());
    Some(match category {
        _ if found == 0 => return None,
        _ if found == total => tr!("All {total} found!", total = thousands(total)),
        Some(_) => tr!("{found} of {total} found", found, total),
        None => tr!(
            "{found} found. Next stop: {goal}",
            found = thousands(collection.found()),
            goal = thousands(next_goal(collection.found()))
        ),
    })
}

#[derive(PartialEq)]
enum Topic {
    Category(Option<&'static str>),
    AnotherBank,
}

pub fn choose(session: &mut Session) -> Result<(), Exit> {
    loop {
        let choices = session.choices;
        let collection = session.context.store.collection(choices.bank);
        let item = |name: &str, category| {
            Item::named(name)
                .with_news(how_far(&collection, category, choices.difficulty).unwrap_or_default())
        };
        let mut options = vec![(item(&tr!("Anything"), None), Topic::Category(None))];
        for category in choices.bank.suited_to(choices.difficulty) {
            let item = Item {
                emoji: category.emoji,
                ..item(category.name, Some(category))
            };
            options.push((item, Topic::Category(Some(category.name))));
        }
        let bank = Item {
            emoji: "🌍",
            ..Item::named(tr!("Language of the words"))
        };
        options.insert(
            1,
            (bank.set_to(choices.bank.language.name), Topic::AnotherBank),
        );
        match session.change(&tr!("Category"), options, Topic::Category(choices.category))? {
            Some(Topic::Category(category)) => {
                return session.set(Choice::Category(category));
            }
            Some(Topic::AnotherBank) => choose_bank(session)?,
            None => return Ok(()),
        }
    }
}

/// A learner keeps their own menus, and plays the words of another language.
fn choose_bank(session: &mut Session) -> Result<(), Exit> {
    let options = BANKS
        .iter()
        .map(|bank| (Item::named(bank.language.name), bank.language));
    match session.change(
        &tr!("Language of the words"),
        options,
        session.choices.bank.language,
    )? {
        Some(language) => settings::change_bank(language, session),
        None => Ok(()),
    }
}
