/** Drops a file on the Data Sources page, as the system would. */
export async function dropFile(page, path) {
  const zone = page.getByText(/^Drop a zip.* here$/);
  await zone.scrollIntoViewIfNeeded();
  const { x, y } = await zone.boundingBox();
  const devTools = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devTools.send('Input.dispatchDragEvent', {
      type,
      x,
      y,
      data: { items: [], files: [path], dragOperationsMask: 1 },
    });
  }
}
