//! Sound on Windows and macOS.

use super::{SAMPLE_RATE, Samples};
use rodio::{DeviceSinkBuilder, MixerDeviceSink, SampleRate, buffer::SamplesBuffer, nz};

const RATE: SampleRate = SampleRate::new(SAMPLE_RATE).expect("a rate is not zero");

pub struct Output(MixerDeviceSink);

impl Output {
    pub fn open() -> Option<Self> {
        let mut sink = DeviceSinkBuilder::open_default_sink().ok()?;
        sink.log_on_drop(false);
        Some(Self(sink))
    }

    pub fn play(&mut self, Samples(samples): Samples) {
        self.0.mixer().add(SamplesBuffer::new(nz!(1), RATE, samples.to_vec()));
    }
}
