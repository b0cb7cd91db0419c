//! Vectors of sixteen `u16` *lanes*, on which the fast solvers are built.
//!
//! A [`Task`] is written once, on [`Lanes`]. It runs on AVX2 where the processor has that, and on plain integers
//! elsewhere. Both take the same steps, so they report the same solutions.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;
mod vector;

pub(super) use vector::{LANES, Lanes, Task, lane_of_box};

/// The instructions that tasks run on.
#[derive(Clone, Copy)]
pub(super) enum Engine {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Support),
}

impl Engine {
    /// The fastest that this processor has.
    pub fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(support) = avx2::Support::detect() {
            return Self::Avx2(support);
        }
        Self::Portable
    }

    pub fn run<T: Task>(self, task: T) -> T::Output {
        match self {
            Self::Portable => portable::run(task),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(support) => support.run(task),
        }
    }
}
