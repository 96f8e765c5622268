// A textured triangle, tinted red, green and blue at its corners.

struct Corner {
  float2 position;
  float2 uv;
  float4 tint;
};

struct Varyings {
  float4 position : SV_Position;
  float2 uv : TEXCOORD;
  float4 tint : COLOR;
};

StructuredBuffer<Corner> corners : register(t0);
Texture2D<float4> picture : register(t1);
SamplerState nearest : register(s2);

Varyings vertex_main(uint index : SV_VertexID) {
  Corner corner = corners[index];
  Varyings result;
  result.position = float4(corner.position, 0, 1);
  result.uv = corner.uv;
  result.tint = corner.tint;
  return result;
}

float4 pixel_main(Varyings input) : SV_Target {
  return picture.Sample(nearest, input.uv) * input.tint;
}
