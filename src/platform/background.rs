//! Long work that must not hold up a frame.

use crate::fort::Job;

/// A [`Job`] that is under way: on a thread, or in a browser for a share of each frame. Dropping it stops it.
pub struct Background<T>(runner::Runner<T>);

impl<T: Send + Sync + 'static> Background<T> {
    /// Begins `job`.
    pub fn start(job: impl Job<T>) -> Self {
        Self(runner::start(job))
    }

    /// Call it once a frame, until it gives the result.
    pub fn poll(&mut self) -> Option<T> {
        runner::poll(&mut self.0)
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod runner {
    use crate::fort::Job;
    use std::{panic, sync::Arc, thread};

    /// The thread, and what keeps it going.
    pub type Runner<T> = (Option<thread::JoinHandle<Option<T>>>, Arc<()>);

    pub fn start<T: Send + 'static>(job: impl Job<T>) -> Runner<T> {
        let owner = Arc::new(());
        let wanted = Arc::downgrade(&owner);
        (Some(thread::spawn(move || job.take_while(|_| wanted.strong_count() > 0).find_map(|piece| piece))), owner)
    }

    pub fn poll<T>((thread, _): &mut Runner<T>) -> Option<T> {
        // A job that has panicked must not be waited for for ever.
        thread.take_if(|thread| thread.is_finished())?.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
    }
}

#[cfg(target_arch = "wasm32")]
mod runner {
    use crate::fort::Job;
    use bevy::platform::time::Instant;
    use std::time::Duration;

    /// A frame's share is half the time since the last one's, so that slow drawing does not starve the job.
    const SHARES: [Duration; 2] = [Duration::from_millis(6), Duration::from_millis(100)];

    pub type Runner<T> = (Box<dyn Job<T>>, Instant);

    pub fn start<T>(job: impl Job<T>) -> Runner<T> {
        (Box::new(job), Instant::now())
    }

    pub fn poll<T>((job, paused): &mut Runner<T>) -> Option<T> {
        let (start, share) = (Instant::now(), (paused.elapsed() / 2).clamp(SHARES[0], SHARES[1]));
        let result = job.take_while(|piece| piece.is_some() || start.elapsed() < share).find_map(|piece| piece);
        *paused = Instant::now();
        result
    }
}
