//! Accepting a spelling for everyone, so that a mark is mended once and not pupil by pupil.

use super::class::{Class, Pupil};
use crate::game::Session;
use crate::language::{labeled, tr, trn};
use crate::store::{List, Place, Spelling};
use crate::ui::{Checklist, Exit, Item, Page, spelled_with_capitals};

/// A spelling that the game marked wrong.
struct Wrong {
    spelling: Spelling,
    /// How often it was typed.
    times: usize,
    is_accepted: bool,
}

/// The commonest first.
fn wrong_spellings(word: &str, own_place: Place, pupils: &[Pupil]) -> Vec<Wrong> {
    let mut found: Vec<Wrong> = Vec::new();
    for answer in pupils.iter().flat_map(|pupil| pupil.answers_for(word)) {
        if answer.was_marked_right || answer.typed().is_empty() {
            continue;
        }
        let known = found
            .iter()
            .position(|wrong| wrong.spelling.typed == answer.typed());
        let place = known.unwrap_or_else(|| {
            let spelling = Spelling {
                places: vec![own_place.clone()],
                word: word.into(),
                typed: answer.typed().into(),
            };
            found.push(Wrong {
                spelling,
                times: 0,
                is_accepted: true,
            });
            found.len() - 1
        });
        let wrong = &mut found[place];
        wrong.times += 1;
        wrong.is_accepted &= answer.is_accepted;
        if !wrong.spelling.places.contains(&answer.place) {
            wrong.spelling.places.push(answer.place.clone());
        }
    }
    found.sort_by_key(|wrong| std::cmp::Reverse(wrong.times));
    found
}

pub fn tick_spellings(class: &Class, list: &List, session: &mut Session) -> Result<(), Exit> {
    let words = class
        .words
        .entries
        .iter()
        .zip(list.places_of(&class.words.entries));
    let wrong: Vec<Wrong> = words
        .flat_map(|(entry, place)| wrong_spellings(&entry.text, place, &class.pupils))
        .collect();
    let title = tr!("Tick the spellings to accept");
    if wrong.is_empty() {
        return session.tell(Page::saying(
            title,
            tr!("No spelling has been marked wrong."),
        ));
    }
    let checklist = Checklist {
        title,
        items: wrong.iter().map(item_for).collect(),
        ticks: wrong.iter().map(|each| each.is_accepted).collect(),
    };
    let ticks = session.context.ui.tick(checklist)?.unwrap_or_default();
    let changed = wrong
        .into_iter()
        .zip(ticks)
        .filter(|(wrong, tick)| wrong.is_accepted != *tick);
    let changed: Vec<_> = changed
        .map(|(wrong, tick)| (wrong.spelling, tick))
        .collect();
    if !changed.is_empty() {
        session.save_and_say(tr!("That is done."), |store| store.accept(&changed));
    }
    Ok(())
}

fn item_for(wrong: &Wrong) -> Item {
    let Spelling { word, typed, .. } = &wrong.spelling;
    let about = trn!(
        "for {word}, typed once",
        "for {word}, typed {count} times",
        wrong.times,
        word
    );
    Item {
        spoken: Some(labeled(word, &spelled_with_capitals(typed))),
        ..Item::new(typed, about)
    }
}
