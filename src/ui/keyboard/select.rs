//! A menu for the arrow keys, through dialoguer's `Select`.

use std::io;

use dialoguer::Select;

use crate::language::tr;
use crate::ui::screen::color::width_of;
use crate::ui::screen::theme::ScreenTheme;
use crate::ui::{Item, Menu, tty};

/// The narrowest window that also says what each item means.
const WIDE: usize = 75;

/// The items have `rows` of a window of `columns`. `None` is Escape.
pub fn run(
    theme: ScreenTheme,
    menu: &Menu,
    rows: usize,
    columns: usize,
) -> io::Result<Option<usize>> {
    let (labels, selected) = (labels(&menu.items, theme, columns), menu.selected);
    tty::at_the_keyboard(move || {
        let select = Select::with_theme(&theme).items(&labels);
        let mut select = select.default(selected).report(false);
        if labels.len() > rows {
            select = select
                .with_prompt(tr!("Use the arrows"))
                .max_length(rows - 1);
        }
        Ok(select.interact_on_opt(&tty::term_for_prompts())?)
    })
}

fn labels(items: &[Item], theme: ScreenTheme, columns: usize) -> Vec<String> {
    let name = |item: &Item| match theme.pick(item.emoji, "") {
        "" => item.label(),
        emoji => format!("{emoji} {}", item.label()),
    };
    let explained = items.iter().filter(|item| !item.about.is_empty());
    let widest = explained.map(|item| width_of(&name(item))).max();
    let label = |item: &Item| {
        let mut label = name(item);
        if columns >= WIDE {
            let gap = widest.unwrap_or(0).saturating_sub(width_of(&label)) + 3;
            label += &(" ".repeat(gap) + &item.about);
        }
        // dialoguer measures items in bytes, and rubs out the lines above one that seems too long.
        while label.len() > columns.saturating_sub(4).max(1) || label.ends_with(' ') {
            label.pop();
        }
        label
    };
    items.iter().map(label).collect()
}
