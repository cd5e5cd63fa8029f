//! The kept lists, as rows of a menu.

use std::collections::HashSet;

use crate::language::{tr, trn};
use crate::store::{ListId, ListName, Store};
use crate::ui::Item;

/// The newest first.
pub fn all(store: &mut Store) -> Vec<(Item, ListId)> {
    rows_for(&store.lists_on_the_menu(), store)
}

/// The newest, and any others of its day, so that two groups each find theirs.
pub fn newest(store: &mut Store) -> Vec<(Item, ListId)> {
    let mut lists = store.lists_on_the_menu();
    lists.retain(|list| list.replaced_by.is_none());
    let day = lists.first().map(|list| list.day);
    lists.retain(|list| Some(list.day) == day);
    rows_for(&lists, store)
}

fn rows_for(lists: &[ListName], store: &mut Store) -> Vec<(Item, ListId)> {
    lists
        .iter()
        .map(|list| (item_for(list, lists, store), list.id))
        .collect()
}

/// Two lists of one name are told apart by their days, or else by their words.
fn item_for(list: &ListName, all: &[ListName], store: &mut Store) -> Item {
    let choices = &list.choices;
    let column = choices.reading.column.as_ref();
    let mut about = Vec::from_iter(column.map(|name| tr!("column {name}", name)));
    about.extend(choices.category.clone());
    let item = Item::new(&choices.name, about.join(", "));
    let mut namesakes: Vec<&ListName> = all
        .iter()
        .filter(|other| other.choices.name == choices.name && other.id != list.id)
        .collect();
    if namesakes.is_empty() {
        return item;
    }
    namesakes.retain(|other| other.day == list.day);
    if namesakes.is_empty() {
        return item.set_to(list.day.to_string());
    }
    item.set_to(own_word(list, &namesakes, store))
}

/// The first that the others lack.
fn own_word(list: &ListName, others: &[&ListName], store: &mut Store) -> String {
    let mut words_of = |list: &ListName| -> Vec<String> {
        let entries = store
            .list(list.id)
            .map(|list| list.into_entries())
            .unwrap_or_default();
        entries.into_iter().map(|entry| entry.text).collect()
    };
    let theirs: HashSet<String> = others.iter().flat_map(|other| words_of(other)).collect();
    let ours = words_of(list);
    match ours.iter().find(|word| !theirs.contains(*word)) {
        Some(word) => tr!("with \"{word}\"", word),
        None => trn!("{count} word", "{count} words", ours.len()),
    }
}
