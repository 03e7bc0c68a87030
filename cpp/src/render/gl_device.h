// The WebGL2 back end: one program, and one instanced call for each batch. It needs a context to itself.
#pragma once

#include "render/device.h"

namespace graze::core::render {

class GlDevice final : public Device {
 public:
  /// SwiftShader, which draws where there is no GPU, sets each instance up as a call of its own. With `slow_instances`,
  /// a large batch is instead one instance, which reads its quads from a texture: a third of the time there. GPUs keep
  /// their instances, as writing to a texture in mid-frame can stall a phone's. Chromium's tests take both ways.
  explicit GlDevice(bool slow_instances);

  void begin(const Viewport& viewport, Color background) override;
  void draw(const Batch& batch) override;
  /// Leaves it bound.
  Texture create(std::int32_t width, std::int32_t height, bool for_label) override;
  void write(Texture texture, const Region& region, const std::uint8_t* rgba, std::int32_t stride) override;
  void destroy(Texture texture) override;

 private:
  std::int32_t viewport_uniform_ = 0;
  std::int32_t adds_uniform_ = 0;
  std::int32_t tabled_uniform_ = 0;
  std::int32_t table_rows_ = 1;
  // As they were last set.
  bool adds_ = false;
  bool tabled_ = false;
};

}  // namespace graze::core::render
