//! What a sitting of version 1 lacks.

use chrono::{DateTime, Local, NaiveDate, NaiveTime};
use rusqlite::{Connection, Result};

use crate::store::connection::{execute, rows};
use crate::store::ids::{Moment, SittingId};
use crate::store::values::day;

/// In microseconds.
const HOUR: i64 = 3_600_000_000;

pub fn bring_up_to_date(db: &Connection) -> Result<()> {
    let read = |row: &rusqlite::Row<'_>| Ok((row.get("id")?, day(row)?, row.get("begun_at")?));
    let sittings: Vec<(SittingId, NaiveDate, Moment)> =
        rows(db, "SELECT * FROM sitting", [], read)?;
    for (id, day, begun_at) in sittings {
        let update = "UPDATE sitting SET begun_at = ?, time = ? WHERE id = ?";
        execute(
            db,
            update,
            (within(day, begun_at), time_on(day, begun_at), id),
        )?;
    }
    Ok(())
}

/// Version 1 had one clock for the file, which stayed ahead once it had been set ahead. The day is
/// still right, so such a sitting goes to the last hour of its day, in the order that it had.
fn within(day: NaiveDate, moment: Moment) -> Moment {
    let midnight = Moment::of(day.and_time(NaiveTime::MIN).and_utc());
    if moment > midnight.plus(48 * HOUR) {
        return midnight.plus(23 * HOUR + moment.0 % HOUR);
    }
    moment
}

/// Empty unless the moment really is on that day.
fn time_on(day: NaiveDate, moment: Moment) -> String {
    let local = DateTime::from_timestamp_micros(moment.0).map(|time| time.with_timezone(&Local));
    let local = local.filter(|time| time.date_naive() == day);
    local
        .map(|time| time.format("%H:%M").to_string())
        .unwrap_or_default()
}
