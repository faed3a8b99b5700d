//! Long work on another thread.

use arclab::platform::Background;
use std::{iter, thread, time::Duration};

/// Polls as the frames would, for up to a minute.
fn result_of(mut work: Background<u32>) -> Option<u32> {
    (0..60_000).find_map(|_| {
        thread::sleep(Duration::from_millis(1));
        work.poll()
    })
}

#[test]
fn a_job_gives_its_last_piece() {
    assert_eq!(result_of(Background::start([None, None, Some(7)].into_iter())), Some(7));
}

#[test]
#[should_panic(expected = "a broken job")]
fn a_job_that_panics_is_not_waited_for() {
    result_of(Background::start(iter::repeat_with(|| panic!("a broken job"))));
}
