//! A menu in plain mode: numbered lines, answered with a number or a name.

use super::{Item, Menu, Question};
use crate::english::{american, listed};
use crate::rules::text::{clean, excerpt};

/// The home menu is heard often, so it goes without explanations.
pub fn line(number: usize, item: &Item, menu: &Menu) -> String {
    match item.about.is_empty() || menu.page.is_none() {
        true => format!("{number}. {}", item.label()),
        false => format!("{number}. {}. {}.", item.label(), item.about),
    }
}

pub fn question(menu: &Menu) -> Question {
    let empty_line = if menu.page.is_none() {
        "play"
    } else {
        "go back"
    };
    Question::Line(format!(
        "Type a number or a name, or just Enter to {empty_line}"
    ))
}

/// The place of the item that `answer` names, or else what to type instead.
pub fn find(answer: &str, items: &[Item]) -> Result<usize, String> {
    let wanted = american(&clean(answer));
    let number = wanted.trim_end_matches('.').parse();
    if let Some(number) = number
        .ok()
        .filter(|number| (1..=items.len()).contains(number))
    {
        return Ok(number - 1);
    }
    let mut places: Vec<usize> = (0..items.len()).collect();
    places.retain(|&place| american(&items[place].label()).starts_with(&wanted));
    let is_exact = |place: &&usize| american(&items[**place].name) == wanted;
    let (shown, last) = (excerpt(answer, 30), items.len());
    match (places.iter().find(is_exact), places.as_slice()) {
        (Some(&place), _) | (None, &[place]) => Ok(place),
        (None, []) => Err(format!(
            "\"{shown}\" is not on this menu. Its numbers go from 1 to {last}."
        )),
        (None, _) => {
            let names: Vec<String> = places
                .iter()
                .map(|&place| items[place].name.clone())
                .collect();
            Err(format!(
                "\"{shown}\" fits {}. Type more of the name.",
                listed(&names)
            ))
        }
    }
}
