export function MotionText({ children }: { children: string }) {
  return (
    <p dir="auto" className="text-base leading-relaxed font-medium whitespace-pre-line">
      {children}
    </p>
  );
}
