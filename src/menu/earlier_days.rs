//! The last five weeks of daily courses, from which a missed day can be played.

use chrono::NaiveDate;

use crate::game::Session;
use crate::language::{tr, written_date};
use crate::modes::{Request, calendar_of, daily};
use crate::store::{Course, Standing};
use crate::ui::week::{self, Calendar};
use crate::ui::{Exit, Item, Next, Page, color};

const WEEKS: i64 = 5;

pub fn show(session: &mut Session) -> Result<Next, Exit> {
    let (store, bank) = (
        &mut session.context.store,
        session.choices.bank.language.code(),
    );
    let played = store.daily_words();
    let calendar = calendar_of(&played, bank, &session.context);
    let latest_first = (0..WEEKS).flat_map(|weeks_ago| calendar.days(weeks_ago).into_iter().rev());
    let courses: Vec<Course> = latest_first
        .map(|day| session.context.store.course(day, bank))
        .collect();
    let is_missed = |course: &Course| {
        course.date != calendar.today && matches!(course.standing(), Standing::Open(_))
    };
    let first_missed = courses.iter().position(is_missed).unwrap_or(0);
    let options = courses.iter().map(|course| (item_for(course), course.date));
    match session.choose(Some(grid(&calendar)), options, first_missed)? {
        Some(day) => play(day, session),
        None => Ok(Next::Back),
    }
}

/// A listener hears each day's score in the menu, and so needs no grid.
fn grid(calendar: &Calendar) -> Page {
    let label = |weeks_ago| written_date(calendar.days(weeks_ago)[0]);
    let mut rows = vec![format!(
        "{}  {}",
        " ".repeat(label(0).len()),
        calendar.weekdays()
    )];
    for weeks_ago in (0..WEEKS).rev() {
        rows.push(format!(
            "{}  {}",
            color::GRAY.on(&label(weeks_ago)),
            calendar.marks(weeks_ago)
        ));
    }
    Page {
        rows,
        spoken: Some(Vec::new()),
        ..Page::titled(tr!("Earlier days"))
    }
}

fn item_for(course: &Course) -> Item {
    let date = written_date(course.date);
    let item = Item::named(format!("{date} {}", week::weekday(course.date)));
    Item {
        spoken: Some(format!("{} {date}", week::whole_weekday(course.date))),
        ..item.with_news(week::in_words(course))
    }
}

fn play(day: NaiveDate, session: &mut Session) -> Result<Next, Exit> {
    let request = Request {
        argument: Some(day.to_string()),
        ..session.request()
    };
    session.play(&daily::MODE, &request)
}
