//! The parts of Bevy that the game uses. `DefaultPlugins` has more, and each adds to the download and to the start.

mod flat_pipeline;

use bevy::{
    a11y::AccessibilityPlugin, app::PluginGroupBuilder, diagnostic::FrameCountPlugin, input::InputPlugin, log::Level,
    prelude::*, render::RenderPlugin, state::app::StatesPlugin, time::TimePlugin, winit::WinitPlugin,
};

/// A window, its events, and a renderer for egui.
pub struct Engine(pub Window);

impl PluginGroup for Engine {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(TaskPoolPlugin::default())
            .add(FrameCountPlugin)
            .add(TimePlugin)
            .add(InputPlugin)
            .add(WindowPlugin { primary_window: Some(Window { title: "arclab".into(), ..self.0 }), ..default() })
            .add(AccessibilityPlugin)
            .add(AssetPlugin::default())
            .add(WinitPlugin::default())
            // A game that sleeps would not wake to draw with a shader that was finished later.
            .add(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
            .add(ImagePlugin::default())
            // The renderer looks for meshes, though there are none.
            .add(|app: &mut App| _ = app.init_asset::<Mesh>())
            .add(flat_pipeline::plugin)
            .add(StatesPlugin)
    }
}

/// Errors go to the terminal, and Ctrl+C there closes the game in good order.
#[cfg(not(target_arch = "wasm32"))]
pub fn console(app: &mut App) {
    app.add_plugins((bevy::log::LogPlugin { level: Level::ERROR, ..default() }, bevy::app::TerminalCtrlCHandlerPlugin));
}

/// Errors go to the browser's console.
#[cfg(target_arch = "wasm32")]
pub fn console(_: &mut App) {
    let mut settings = tracing_wasm::WASMLayerConfigBuilder::new();
    settings.set_max_level(Level::ERROR).set_report_logs_in_timings(false);
    tracing_wasm::set_as_global_default_with_config(settings.build());
}
