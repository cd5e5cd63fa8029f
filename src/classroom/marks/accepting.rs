//! Accepting a spelling for everyone, so that a mark is mended once and not pupil by pupil.

use super::class::{Class, Pupil};
use crate::game::Session;
use crate::language::{labeled, tr, trn};
use crate::modes::own_list::Selection;
use crate::rules::Entry;
use crate::rules::marking::Marking;
use crate::store::{List, Spelling};
use crate::ui::{Checklist, Exit, Item, Page, spelled_with_capitals};

/// A spelling that the game marked wrong.
struct Wrong {
    spelling: Spelling,
    /// How often it was typed.
    times: usize,
    is_accepted: bool,
    capitals_count: bool,
}

/// The commonest first.
fn wrong_spellings(word: &str, pupils: &[Pupil], list: &List) -> Vec<Wrong> {
    let mut found: Vec<Wrong> = Vec::new();
    for (sitting, answer) in pupils.iter().flat_map(|pupil| pupil.answers_for(word)) {
        if answer.was_marked_right || answer.typed().is_empty() {
            continue;
        }
        let known = found
            .iter()
            .position(|wrong| wrong.spelling.typed == answer.typed());
        let place = known.unwrap_or_else(|| {
            let spelling = Spelling {
                lists: list.ids.clone(),
                word: word.into(),
                typed: answer.typed().into(),
            };
            found.push(Wrong {
                spelling,
                times: 0,
                is_accepted: true,
                capitals_count: sitting.capitals_count,
            });
            found.len() - 1
        });
        let wrong = &mut found[place];
        wrong.times += 1;
        wrong.is_accepted &= answer.is_accepted;
        if !wrong.spelling.lists.contains(&sitting.list) {
            wrong.spelling.lists.push(sitting.list);
        }
    }
    found.sort_by_key(|wrong| std::cmp::Reverse(wrong.times));
    found
}

pub fn tick_spellings(class: &Class, list: &List, session: &mut Session) -> Result<(), Exit> {
    let words = class.words.entries.iter();
    let wrong: Vec<Wrong> = words
        .flat_map(|entry| wrong_spellings(&entry.text, &class.pupils, list))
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

/// After a word is fixed, for the answers that had it right all along.
pub fn offer_for(fixed: &Entry, list: &List, session: &mut Session) -> Result<(), Exit> {
    let store = &mut session.context.store;
    let words = Selection::of_every_category(list.clone())?;
    let players = store.roster().players().into_iter().map(Some).chain([None]);
    let pupils: Vec<Pupil> = players
        .map(|player| Pupil::of(player.as_ref(), list, &words, store))
        .collect();
    let mut wrong = wrong_spellings(&fixed.text, &pupils, list);
    wrong.retain(|each| {
        let marking = Marking {
            capitals_count: each.capitals_count,
        };
        !each.is_accepted && marking.is_right(&each.spelling.typed, fixed)
    });
    let times = wrong.iter().map(|each| each.times).sum();
    let question = tr!("Accept \"{word}\" for everyone?", word = fixed.text);
    let outcome = trn!(
        "It was marked wrong in one test.",
        "It was marked wrong in {count} tests.",
        times
    );
    if times > 0 && session.confirm(question, outcome)? {
        let spellings: Vec<_> = wrong
            .into_iter()
            .map(|each| (each.spelling, true))
            .collect();
        session.save(|store| store.accept(&spellings));
    }
    Ok(())
}
