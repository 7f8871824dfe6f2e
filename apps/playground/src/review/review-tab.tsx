export default function ReviewTab() {
  return <section aria-label="Review" />
}
