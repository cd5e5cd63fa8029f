//! A menu in plain mode: numbered lines, answered with a number or a name.

use crate::language::{american, listed};
use crate::rules::text::{clean, excerpt};
use crate::ui::{Item, Menu, Question};

/// The home menu is heard often, so it goes without explanations.
pub fn line(number: usize, item: &Item, menu: &Menu) -> String {
    match item.about.is_empty() || menu.page.is_none() {
        true => format!("{number}. {}", item.label()),
        false => format!("{number}. {}. {}.", item.label(), item.about),
    }
}

pub fn question(menu: &Menu) -> Question {
    let enter = menu.page.as_ref().map_or("play", |_| "go back");
    Question::Line(format!("Type a number or a name, or just Enter to {enter}"))
}

/// The place of the item that `answer` names, or else what to type instead.
pub fn find(answer: &str, items: &[Item]) -> Result<usize, String> {
    let wanted = american(&clean(answer));
    let number = wanted.trim_end_matches('.').parse().unwrap_or(0);
    if (1..=items.len()).contains(&number) {
        return Ok(number - 1);
    }
    let mut places: Vec<usize> = (0..items.len()).collect();
    places.retain(|&place| american(&items[place].label()).starts_with(&wanted));
    let is_exact = |place: &&usize| american(&items[**place].name) == wanted;
    let names = Vec::from_iter(places.iter().map(|&place| items[place].name.clone()));
    let last = items.len();
    let advice = match (places.iter().find(is_exact), places.as_slice()) {
        (Some(&place), _) | (None, &[place]) => return Ok(place),
        (None, []) => format!("is not on this menu. Its numbers go from 1 to {last}."),
        (None, _) => format!("fits {}. Type more of the name.", listed(&names)),
    };
    Err(format!("\"{}\" {advice}", excerpt(answer, 30)))
}
